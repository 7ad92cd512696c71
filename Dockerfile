FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv --without-pip /opt/legends \
 && pip --python /opt/legends/bin/python install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin legends \
 && install --directory --owner legends --group legends /data
COPY --from=build /opt/legends /opt/legends
ENV PATH=/opt/legends/bin:$PATH PYTHONUNBUFFERED=1
USER legends
# The database and its backups are kept in the current folder.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=60s CMD ["legends-bot", "health"]
ENTRYPOINT ["legends-bot"]
CMD ["run"]
