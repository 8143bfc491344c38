store_sources += [files('levels.c'), journey_resources]
