"""The features that every game gets, one package each."""
