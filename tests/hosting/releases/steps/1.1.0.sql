BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE appearances (
	table_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	room BIGINT NOT NULL, 
	revision BIGINT, 
	CONSTRAINT pk_appearances PRIMARY KEY (table_id, character_id, room), 
	CONSTRAINT fk_appearances_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_appearances_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "appearances" VALUES(1587437740171984917,1,0,1);
INSERT INTO "appearances" VALUES(1587437740171984917,2,0,1);
CREATE TABLE awaited (
	record_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	step BIGINT NOT NULL, 
	round BIGINT NOT NULL, 
	since BIGINT NOT NULL, 
	nudged_at BIGINT, 
	reminders BIGINT NOT NULL, 
	due_at BIGINT, 
	claimed_at BIGINT, 
	CONSTRAINT pk_awaited PRIMARY KEY (record_id, user_id), 
	CONSTRAINT fk_awaited_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
CREATE TABLE characters (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	scope_id BIGINT NOT NULL, 
	owner_id BIGINT NOT NULL, 
	owner_name TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	game TEXT NOT NULL, 
	npc BOOLEAN NOT NULL, 
	sheet TEXT NOT NULL, 
	revision BIGINT NOT NULL, plain_key TEXT DEFAULT '' NOT NULL, portrait BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT fk_characters_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_characters_owner_id_scope_id_name_key UNIQUE (owner_id, scope_id, name_key)
);
INSERT INTO "characters" VALUES(1,1587437740163596308,1587437740171984919,'Ayla','Ayla','ayla','legends',0,'{"version":1,"value":{"name":"Ayla","npc":false,"hidden":false,"notes":[],"threshold":12,"skills":[{"name":"Climb","rank":3,"threshold":null},{"name":"Ranged","rank":3,"threshold":null},{"name":"Reflexes","rank":2,"threshold":null}],"moves":[]}}',1,'ayla',0);
INSERT INTO "characters" VALUES(2,1587437740163596308,1587437740171984920,'Bram','Bram','bram','legends',0,'{"version":1,"value":{"name":"Bram","npc":false,"hidden":false,"notes":[],"threshold":12,"skills":[{"name":"Climb","rank":3,"threshold":null},{"name":"Ranged","rank":3,"threshold":null},{"name":"Reflexes","rank":2,"threshold":null}],"moves":[]}}',1,'bram',0);
CREATE TABLE counters (
	table_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_counters PRIMARY KEY (table_id, character_id), 
	CONSTRAINT fk_counters_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_counters_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
);
CREATE TABLE drafts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	scope_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	step BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT fk_drafts_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE
);
CREATE TABLE drafts_mentions (
	row_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_drafts_mentions PRIMARY KEY (row_id, user_id), 
	CONSTRAINT fk_drafts_mentions_row_id FOREIGN KEY(row_id) REFERENCES drafts (id) ON DELETE CASCADE
);
CREATE TABLE facts (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_facts PRIMARY KEY (name)
);
INSERT INTO "facts" VALUES('schema','0003');
INSERT INTO "facts" VALUES('synced commands','6f12761f438f93f89d92dc95bb06c2c2f4e8e24de6a6ead30e1a711c6c278597');
INSERT INTO "facts" VALUES('pulse of shard 0','0');
CREATE TABLE judges (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_judges PRIMARY KEY (table_id, user_id), 
	CONSTRAINT fk_judges_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "judges" VALUES(1587437740171984917,1587437740171984918);
CREATE TABLE last_choices (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	actor TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_last_choices PRIMARY KEY (table_id, user_id, actor), 
	CONSTRAINT fk_last_choices_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE links (
	channel_id BIGINT NOT NULL, 
	table_id BIGINT NOT NULL, 
	active BOOLEAN NOT NULL, 
	CONSTRAINT pk_links PRIMARY KEY (channel_id, table_id), 
	CONSTRAINT fk_links_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE locks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id BIGINT NOT NULL, 
	record_id BIGINT NOT NULL, 
	character_id BIGINT, 
	secrecy TEXT NOT NULL, 
	room BIGINT NOT NULL, 
	reader_id BIGINT, 
	name TEXT NOT NULL, 
	skill TEXT NOT NULL, 
	skill_key TEXT NOT NULL, 
	task TEXT NOT NULL, 
	rank BIGINT NOT NULL, 
	pending BOOLEAN NOT NULL, 
	CONSTRAINT fk_locks_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_locks_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_locks_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE log (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	topic TEXT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	user_name TEXT NOT NULL, 
	secrecy TEXT NOT NULL, 
	room BIGINT NOT NULL, 
	reader_id BIGINT, 
	subject TEXT, 
	text TEXT NOT NULL, 
	full_text TEXT, 
	record_id BIGINT, 
	number BIGINT, 
	faces TEXT NOT NULL, 
	struck BOOLEAN NOT NULL, 
	state_before TEXT, move TEXT, message_id BIGINT, details TEXT, imported BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT fk_log_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_log_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES(1,1587437740171984917,1798545050,'sheet',1587437740171984917,1587437740171984919,'Ayla','open',0,NULL,NULL,'adds the character Ayla: Threshold 12, Climb 3, Ranged 3, Reflexes 2',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[1],"targets":[],"task":null,"highlights":[]}}',0);
INSERT INTO "log" VALUES(2,1587437740171984917,1798545050,'sheet',1587437740171984917,1587437740171984920,'Bram','open',0,NULL,NULL,'adds the character Bram: Threshold 12, Climb 3, Ranged 3, Reflexes 2',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[2],"targets":[],"task":null,"highlights":[]}}',0);
INSERT INTO "log" VALUES(3,1587437740171984917,1798545050,'ruling',1587437740171984917,1587437740171984918,'Judge','open',0,NULL,NULL,'becomes the judge of this table',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "log" VALUES(4,1587437740171984917,1798545050,'scene',1587437740171984917,1587437740171984918,'Judge','open',0,NULL,NULL,'opens the scene, with Ayla, Bram',NULL,1,1,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[1,2],"targets":[],"task":null,"highlights":[{"mark":"scene start","who":"","what":"","number":null,"luck":null}]}}',0);
INSERT INTO "log" VALUES(5,1587437740171984917,1798545050,'scene',1587437740171984917,1587437740171984918,'Judge','open',0,NULL,NULL,'brings Goblin 1–2 into the scene, with the NPCs',NULL,1,1,'[]',0,'{"version":1,"value":{"title":"","host":{"name":"","user_id":1587437740171984918,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false},"round":1,"participants":[],"departed":[],"order":[],"standing":[],"ticks":[],"last_key":2,"reversal":{"added":[3,4],"ticked":[],"counters":[]}}}','adding Goblin 1–2',NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',0);
INSERT INTO "log" VALUES(6,1587437740171984917,1798545050,'roll',1587437740171984917,1587437740171984919,'Ayla','open',0,1587437740171984919,'Ayla','rolls Ranged (rank 3) at Goblin 1 against 2: 3 2 = 5, needing 12 or less. Success, effect HD: 3. It lands on Goblin 1, with no reaction.',NULL,2,2,'[[6,3],[6,2]]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[1],"targets":["Goblin 1"],"task":null,"highlights":[{"mark":"success","who":"Ayla","what":"Ranged","number":5,"luck":0.708},{"mark":"landed","who":"Ayla","what":"Goblin 1","number":null,"luck":null}]}}',0);
INSERT INTO "log" VALUES(7,1587437740171984917,1798545050,'scene',1587437740171984917,1587437740171984918,'Judge','open',0,NULL,NULL,'changes Wounds for Roll #2: Goblin 1 starts at 5',NULL,1,1,'[]',0,'{"version":1,"value":{"title":"","host":{"name":"","user_id":1587437740171984918,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false},"round":1,"participants":[{"key":3,"actor":{"name":"Goblin 1","user_id":1587437740171984918,"character_id":null,"npc":true,"hidden":false,"place":[1,3],"portrait":false},"side":"NPCs","number":1,"sheet":{"name":"Goblin","npc":true,"hidden":false,"notes":[],"threshold":1,"skills":[{"name":"Reflexes","rank":2,"threshold":null}],"moves":[]},"hidden":false,"manual":false,"out":false,"counters":[],"conditions":[]}],"departed":[],"order":[],"standing":[],"ticks":[],"last_key":4,"reversal":{"added":[],"ticked":[],"counters":[{"actor":{"name":"Goblin 1","user_id":1587437740171984918,"character_id":null,"npc":true,"hidden":false,"place":[1,3],"portrait":false},"name":"Wounds","before":null,"after":{"name":"Wounds","value":5,"most":null},"roll_id":2,"entry_id":null,"position":5}]}}}','the change to Goblin 1''s Wounds',NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"counter","who":"Goblin 1","what":"Wounds","number":5,"luck":null}]}}',0);
INSERT INTO "log" VALUES(8,1587437740171984917,1798545050,'roll',1587437740171984917,1587437740171984919,'Ayla','open',0,1587437740171984919,'Ayla','rolls Ranged (rank 3) at Goblin 2 against 2: 6 4 = 10, needing 12 or less. Success, effect HD: 6. It lands on Goblin 2, with no reaction.',NULL,3,3,'[[6,6],[6,4]]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[1],"targets":["Goblin 2"],"task":null,"highlights":[{"mark":"success","who":"Ayla","what":"Ranged","number":10,"luck":0.917},{"mark":"landed","who":"Ayla","what":"Goblin 2","number":null,"luck":null}]}}',0);
INSERT INTO "log" VALUES(9,1587437740171984917,1798545050,'scene',1587437740171984917,1587437740171984918,'Judge','open',0,NULL,NULL,'changes Wounds for Roll #3: Goblin 2 starts at 5',NULL,1,1,'[]',0,'{"version":1,"value":{"title":"","host":{"name":"","user_id":1587437740171984918,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false},"round":1,"participants":[{"key":4,"actor":{"name":"Goblin 2","user_id":1587437740171984918,"character_id":null,"npc":true,"hidden":false,"place":[1,4],"portrait":false},"side":"NPCs","number":2,"sheet":{"name":"Goblin","npc":true,"hidden":false,"notes":[],"threshold":1,"skills":[{"name":"Reflexes","rank":2,"threshold":null}],"moves":[]},"hidden":false,"manual":false,"out":false,"counters":[],"conditions":[]}],"departed":[],"order":[],"standing":[],"ticks":[],"last_key":4,"reversal":{"added":[],"ticked":[],"counters":[{"actor":{"name":"Goblin 2","user_id":1587437740171984918,"character_id":null,"npc":true,"hidden":false,"place":[1,4],"portrait":false},"name":"Wounds","before":null,"after":{"name":"Wounds","value":5,"most":null},"roll_id":3,"entry_id":null,"position":5}]}}}','the change to Goblin 2''s Wounds',NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"counter","who":"Goblin 2","what":"Wounds","number":5,"luck":null}]}}',0);
INSERT INTO "log" VALUES(10,1587437740171984917,1798545050,'scene',1587437740171984917,1587437740171984918,'Judge','open',0,NULL,NULL,'changes Wounds: Goblin 1 5 → 0',NULL,1,1,'[]',0,'{"version":1,"value":{"title":"","host":{"name":"","user_id":1587437740171984918,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false},"round":1,"participants":[{"key":3,"actor":{"name":"Goblin 1","user_id":1587437740171984918,"character_id":null,"npc":true,"hidden":false,"place":[1,3],"portrait":false},"side":"NPCs","number":1,"sheet":{"name":"Goblin","npc":true,"hidden":false,"notes":[],"threshold":1,"skills":[{"name":"Reflexes","rank":2,"threshold":null}],"moves":[]},"hidden":false,"manual":false,"out":false,"counters":[{"name":"Wounds","value":5,"most":null}],"conditions":[]}],"departed":[],"order":[],"standing":[],"ticks":[],"last_key":4,"reversal":{"added":[],"ticked":[],"counters":[{"actor":{"name":"Goblin 1","user_id":1587437740171984918,"character_id":null,"npc":true,"hidden":false,"place":[1,3],"portrait":false},"name":"Wounds","before":{"name":"Wounds","value":5,"most":null},"after":{"name":"Wounds","value":0,"most":null},"roll_id":null,"entry_id":null,"position":0}]}}}','the change to Wounds for Goblin 1',NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"counter","who":"Goblin 1","what":"Wounds","number":0,"luck":null}]}}',0);
INSERT INTO "log" VALUES(11,1587437740171984917,1798545050,'scene',1587437740171984917,1587437740171984918,'Judge','open',0,NULL,NULL,'removes Goblin 2 from the scene',NULL,1,1,'[]',0,'{"version":1,"value":{"title":"","host":{"name":"","user_id":1587437740171984918,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false},"round":1,"participants":[{"key":4,"actor":{"name":"Goblin 2","user_id":1587437740171984918,"character_id":null,"npc":true,"hidden":false,"place":[1,4],"portrait":false},"side":"NPCs","number":2,"sheet":{"name":"Goblin","npc":true,"hidden":false,"notes":[],"threshold":1,"skills":[{"name":"Reflexes","rank":2,"threshold":null}],"moves":[]},"hidden":false,"manual":false,"out":false,"counters":[{"name":"Wounds","value":5,"most":null}],"conditions":[]}],"departed":[],"order":[],"standing":[],"ticks":[],"last_key":4,"reversal":{"added":[],"ticked":[],"counters":[]}}}','removing Goblin 2',NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',0);
INSERT INTO "log" VALUES(12,1587437740171984917,1798545050,'scene',1587437740171984917,1587437740171984918,'Judge','open',0,NULL,NULL,'marks Bram as having acted',NULL,1,1,'[]',0,'{"version":1,"value":{"title":"","host":{"name":"","user_id":1587437740171984918,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false},"round":1,"participants":[],"departed":[],"order":[],"standing":[],"ticks":[],"last_key":4,"reversal":{"added":[],"ticked":[2],"counters":[]}}}','marking Bram as having acted',NULL,'{"version":1,"value":{"characters":[2],"targets":[],"task":null,"highlights":[]}}',0);
INSERT INTO "log" VALUES(13,1587437740171984917,1798545050,'scene',1587437740171984917,1587437740171984918,'Judge','open',0,NULL,NULL,'ends the scene in round 1',NULL,1,1,'[]',0,'{"version":1,"value":{"title":"","host":{"name":"","user_id":1587437740171984918,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false},"round":1,"participants":[],"departed":[],"order":[],"standing":[],"ticks":[],"last_key":4,"reversal":{"added":[],"ticked":[],"counters":[]}}}','the ending',NULL,'{"version":1,"value":{"characters":[1,2],"targets":[],"task":null,"highlights":[{"mark":"scene end","who":"","what":"","number":1,"luck":null}]}}',0);
CREATE TABLE log_mentions (
	row_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_log_mentions PRIMARY KEY (row_id, user_id), 
	CONSTRAINT fk_log_mentions_row_id FOREIGN KEY(row_id) REFERENCES log (id) ON DELETE CASCADE
);
CREATE TABLE portraits (
	character_id BIGINT NOT NULL, 
	picture BLOB NOT NULL, 
	CONSTRAINT pk_portraits PRIMARY KEY (character_id), 
	CONSTRAINT fk_portraits_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
);
CREATE TABLE receipts (
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (id)
);
INSERT INTO "receipts" VALUES(1587437740171984921,1798545050);
INSERT INTO "receipts" VALUES(1587437740297814043,1798545050);
INSERT INTO "receipts" VALUES(1587437740356534302,1798545050);
INSERT INTO "receipts" VALUES(1587437740398477345,1798545050);
INSERT INTO "receipts" VALUES(1587437740520112163,1798545050);
INSERT INTO "receipts" VALUES(1587437740591415333,1798545050);
INSERT INTO "receipts" VALUES(1587437740817907752,1798545050);
INSERT INTO "receipts" VALUES(1587437740901793833,1798545050);
INSERT INTO "receipts" VALUES(1587437741015040044,1798545050);
INSERT INTO "receipts" VALUES(1587437741065371693,1798545050);
INSERT INTO "receipts" VALUES(1587437741111509039,1798545050);
INSERT INTO "receipts" VALUES(1587437741199589428,1798545050);
INSERT INTO "receipts" VALUES(1587437741245726773,1798545050);
CREATE TABLE records (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	secrecy TEXT NOT NULL, 
	room BIGINT NOT NULL, 
	reader_id BIGINT, 
	kind TEXT NOT NULL, 
	status TEXT NOT NULL, 
	step BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	message_id BIGINT, 
	parent_id BIGINT, 
	CONSTRAINT fk_records_parent_id FOREIGN KEY(parent_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_records_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT uq_records_table_id_number UNIQUE (table_id, number)
);
INSERT INTO "records" VALUES(1,1587437740171984917,1,1587437740171984917,1587437740171984918,'open',0,NULL,'scene','closed',7,'{"version":1,"value":{"title":"","host":{"name":"","user_id":1587437740171984918,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false},"round":1,"participants":[{"key":1,"actor":{"name":"Ayla","user_id":1587437740171984919,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false},"side":"Players","number":null,"sheet":null,"hidden":false,"manual":false,"out":false,"counters":[],"conditions":[]},{"key":2,"actor":{"name":"Bram","user_id":1587437740171984920,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false},"side":"Players","number":null,"sheet":null,"hidden":false,"manual":false,"out":false,"counters":[],"conditions":[]},{"key":3,"actor":{"name":"Goblin 1","user_id":1587437740171984918,"character_id":null,"npc":true,"hidden":false,"place":[1,3],"portrait":false},"side":"NPCs","number":1,"sheet":{"name":"Goblin","npc":true,"hidden":false,"notes":[],"threshold":1,"skills":[{"name":"Reflexes","rank":2,"threshold":null}],"moves":[]},"hidden":false,"manual":false,"out":false,"counters":[{"name":"Wounds","value":0,"most":null}],"conditions":[]}],"departed":[{"key":4,"actor":{"name":"Goblin 2","user_id":1587437740171984918,"character_id":null,"npc":true,"hidden":false,"place":[1,4],"portrait":false},"side":"NPCs","number":2,"sheet":{"name":"Goblin","npc":true,"hidden":false,"notes":[],"threshold":1,"skills":[{"name":"Reflexes","rank":2,"threshold":null}],"moves":[]},"hidden":false,"manual":false,"out":false,"counters":[{"name":"Wounds","value":5,"most":null}],"conditions":[]}],"order":[],"standing":[],"ticks":[{"key":1,"round":1,"roll_id":2,"acted":true},{"key":1,"round":1,"roll_id":3,"acted":true},{"key":2,"round":1,"roll_id":null,"acted":true}],"last_key":4,"reversal":{"added":[],"ticked":[],"counters":[]}}}',1587437740515917858,NULL);
INSERT INTO "records" VALUES(2,1587437740171984917,2,1587437740171984917,1587437740171984919,'open',0,1587437740171984919,'roll','done',0,'{"version":2,"value":{"actor":{"name":"Ayla","user_id":1587437740171984919,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false},"skill":"Ranged","move":null,"rank":3,"threshold":12,"opposition":2,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[3,2],"extra":0,"removed":[]},"effect":"HD","flags":[],"again":{"page":0,"form":[],"attempt":{"skill":"Ranged","opposition":null,"target":"Goblin 1","targets":[],"against":"Reflexes","dice":2,"advantage":0,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":null,"effect":"HD","ambush":false,"rank":null,"threshold":null,"secret":false},"character":null,"character_id":1,"figure":null,"reacting":false,"parent_id":null,"target_at":null,"result":null,"untrained":false,"target_untrained":false,"browsing":false},"in_scene":true,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[{"actor":{"name":"Goblin 1","user_id":1587437740171984918,"character_id":null,"npc":true,"hidden":false,"place":[1,3],"portrait":false},"defences":[{"skill":"Reflexes","rank":2,"threshold":1,"extra":0}],"unanswerable":"No reaction is possible: 5 leaves no window under Goblin 1''s Threshold of 1.","counter":"Wounds","lowers":false,"applied":{"actor":{"name":"Goblin 1","user_id":1587437740171984918,"character_id":null,"npc":true,"hidden":false,"place":[1,3],"portrait":false},"name":"Wounds","before":null,"after":{"name":"Wounds","value":5,"most":null},"roll_id":2,"entry_id":7,"position":5}}],"against":["Reflexes"],"ambush":false,"taken_by":[],"beats":null,"attacker":null}}',1587437740759187494,NULL);
INSERT INTO "records" VALUES(3,1587437740171984917,3,1587437740171984917,1587437740171984919,'open',0,1587437740171984919,'roll','done',0,'{"version":2,"value":{"actor":{"name":"Ayla","user_id":1587437740171984919,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false},"skill":"Ranged","move":null,"rank":3,"threshold":12,"opposition":2,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[6,4],"extra":0,"removed":[]},"effect":"HD","flags":[],"again":{"page":0,"form":[],"attempt":{"skill":"Ranged","opposition":null,"target":"Goblin 2","targets":[],"against":"Reflexes","dice":2,"advantage":0,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":null,"effect":"HD","ambush":false,"rank":null,"threshold":null,"secret":false},"character":null,"character_id":1,"figure":null,"reacting":false,"parent_id":null,"target_at":null,"result":null,"untrained":false,"target_untrained":false,"browsing":false},"in_scene":true,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[{"actor":{"name":"Goblin 2","user_id":1587437740171984918,"character_id":null,"npc":true,"hidden":false,"place":[1,4],"portrait":false},"defences":[{"skill":"Reflexes","rank":2,"threshold":1,"extra":0}],"unanswerable":"No reaction is possible: 10 leaves no window under Goblin 2''s Threshold of 1.","counter":"Wounds","lowers":false,"applied":{"actor":{"name":"Goblin 2","user_id":1587437740171984918,"character_id":null,"npc":true,"hidden":false,"place":[1,4],"portrait":false},"name":"Wounds","before":null,"after":{"name":"Wounds","value":5,"most":null},"roll_id":3,"entry_id":9,"position":5}}],"against":["Reflexes"],"ambush":false,"taken_by":[],"beats":null,"attacker":null}}',1587437740977291306,NULL);
CREATE TABLE records_mentions (
	row_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_records_mentions PRIMARY KEY (row_id, user_id), 
	CONSTRAINT fk_records_mentions_row_id FOREIGN KEY(row_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "records_mentions" VALUES(1,1587437740171984920);
INSERT INTO "records_mentions" VALUES(1,1587437740171984919);
INSERT INTO "records_mentions" VALUES(2,1587437740171984918);
INSERT INTO "records_mentions" VALUES(3,1587437740171984918);
CREATE TABLE scopes (
	id BIGINT NOT NULL, 
	dm BOOLEAN NOT NULL, 
	judge_role_id BIGINT, 
	left_at BIGINT, 
	CONSTRAINT pk_scopes PRIMARY KEY (id)
);
INSERT INTO "scopes" VALUES(1587437740163596308,0,NULL,NULL);
CREATE TABLE seats (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	character_id BIGINT NOT NULL, 
	turn BIGINT NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, user_id, game), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1587437740171984917,1587437740171984919,'legends',1,1);
INSERT INTO "seats" VALUES(1587437740171984917,1587437740171984920,'legends',2,1);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	scope_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	last_number BIGINT NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE
);
INSERT INTO "tables" VALUES(1587437740171984917,1587437740163596308,'{"version":1,"value":{"odds":true,"d10s":true,"fudging":false,"damage_per_health":3,"remind_after":0}}',3);
CREATE TABLE told (
	scope_id BIGINT NOT NULL, 
	topic TEXT NOT NULL, 
	place BIGINT NOT NULL, 
	CONSTRAINT pk_told PRIMARY KEY (scope_id, topic, place), 
	CONSTRAINT fk_told_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE
);
CREATE TABLE unclaimed (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT fk_unclaimed_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE unreminded (
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_unreminded PRIMARY KEY (user_id)
);
CREATE TABLE wounds (
	table_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	lost BIGINT NOT NULL, 
	CONSTRAINT pk_wounds PRIMARY KEY (table_id, character_id), 
	CONSTRAINT fk_wounds_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_wounds_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE INDEX ix_drafts_scope_id ON drafts (scope_id);
CREATE INDEX ix_drafts_user_id ON drafts (user_id);
CREATE INDEX ix_tables_scope_id ON tables (scope_id);
CREATE INDEX ix_appearances_character_id ON appearances (character_id);
CREATE INDEX ix_judges_user_id ON judges (user_id);
CREATE INDEX ix_records_channel_id_id ON records (channel_id, id);
CREATE INDEX ix_records_parent_id ON records (parent_id);
CREATE INDEX ix_records_table_id_status ON records (table_id, status);
CREATE INDEX ix_wounds_character_id ON wounds (character_id);
CREATE INDEX ix_locks_character_id ON locks (character_id);
CREATE INDEX ix_locks_record_id ON locks (record_id);
CREATE INDEX ix_locks_table_id_skill_key ON locks (table_id, skill_key);
CREATE INDEX ix_log_record_id ON log (record_id);
CREATE INDEX ix_log_table_id_id ON log (table_id, id);
CREATE INDEX ix_log_user_id ON log (user_id);
CREATE INDEX ix_links_table_id ON links (table_id);
CREATE INDEX ix_unclaimed_user_id ON unclaimed (user_id);
CREATE INDEX ix_unclaimed_table_id ON unclaimed (table_id);
CREATE INDEX ix_counters_character_id ON counters (character_id);
CREATE INDEX ix_last_choices_user_id ON last_choices (user_id);
CREATE INDEX ix_awaited_due_at ON awaited (due_at);
CREATE INDEX ix_awaited_user_id ON awaited (user_id);
CREATE INDEX ix_records_mentions_user_id ON records_mentions (user_id);
CREATE INDEX ix_log_mentions_user_id ON log_mentions (user_id);
CREATE INDEX ix_drafts_mentions_user_id ON drafts_mentions (user_id);
CREATE INDEX ix_told_place ON told (place);
CREATE INDEX ix_characters_scope_id_plain_key ON characters (scope_id, plain_key);
CREATE INDEX ix_records_user_id ON records (user_id);
CREATE INDEX ix_locks_reader_id ON locks (reader_id);
CREATE INDEX ix_seats_character_id ON seats (character_id);
CREATE INDEX ix_seats_user_id ON seats (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('characters',2);
INSERT INTO "sqlite_sequence" VALUES('log',13);
INSERT INTO "sqlite_sequence" VALUES('records',3);
COMMIT;
