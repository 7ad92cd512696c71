BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE appearances (
	table_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	room BIGINT NOT NULL, 
	revision BIGINT, 
	CONSTRAINT pk_appearances PRIMARY KEY (table_id, character_id, room), 
	CONSTRAINT fk_appearances_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_appearances_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "appearances" VALUES(1585928571686223889,3,0,1);
INSERT INTO "appearances" VALUES(1585928571686223889,5,0,1);
INSERT INTO "appearances" VALUES(1585928571686223889,1,0,1);
INSERT INTO "appearances" VALUES(1585928571686223889,2,0,1);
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
	revision BIGINT NOT NULL, 
	CONSTRAINT fk_characters_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_characters_owner_id_scope_id_name_key UNIQUE (owner_id, scope_id, name_key)
);
INSERT INTO "characters" VALUES(1,1585928571686223888,1585928571686223891,'Ayla','Ayla','ayla','legends',0,'{"version":1,"value":{"name":"Ayla","npc":false,"hidden":false,"notes":[],"threshold":12,"skills":[{"name":"Climb","rank":3,"threshold":null},{"name":"Ranged","rank":3,"threshold":null},{"name":"Reflexes","rank":2,"threshold":null}]}}',1);
INSERT INTO "characters" VALUES(2,1585928571686223888,1585928571686223892,'Bram','Bram','bram','legends',0,'{"version":1,"value":{"name":"Bram","npc":false,"hidden":false,"notes":[],"threshold":12,"skills":[{"name":"Climb","rank":3,"threshold":null},{"name":"Ranged","rank":3,"threshold":null},{"name":"Reflexes","rank":2,"threshold":null}]}}',1);
INSERT INTO "characters" VALUES(3,1585928571686223888,1585928571686223891,'Ayla','Ayla’s “twin” 🏹','ayla''s"twin"🏹','legends',0,'{"version":1,"value":{"name":"Ayla’s “twin” 🏹","npc":false,"hidden":false,"notes":[],"threshold":3,"skills":[{"name":"Swim","rank":1,"threshold":null}]}}',1);
INSERT INTO "characters" VALUES(4,1585928571686223888,1585928571686223890,'Judge','Wyrm','wyrm','legends',1,'{"version":1,"value":{"name":"Wyrm","npc":true,"hidden":true,"notes":[],"threshold":17,"skills":[{"name":"Bite","rank":5,"threshold":null}]}}',1);
INSERT INTO "characters" VALUES(5,1585928571686223888,1585928571686223890,'Judge','Mae','mae','marvel',0,'{"version":1,"value":{"name":"Mae","npc":false,"hidden":false,"notes":[],"health":20,"abilities":[],"actions":[{"name":"Ranged Combat","score":7,"ability":null}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]}}',1);
CREATE TABLE drafts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	scope_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	step BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT fk_drafts_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(1,1585928571686223888,1585928571686223890,'Import',0,'{"version":1,"value":{"title":"Imported 1 sheet","lines":["Mae is now your active character at this table.","Added Mae."],"notices":[],"legends":[],"marvel":[],"at_stake":[],"new":0}}');
INSERT INTO "drafts" VALUES(2,1585928571686223888,1585928571686223892,'SheetDraft',0,'{"version":1,"value":{"text":"Name: Ines\nThreshold: 9\nSkills:\nSwim 40","character_id":null,"revision":0}}');
CREATE TABLE facts (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_facts PRIMARY KEY (name)
);
INSERT INTO "facts" VALUES('schema','0001');
INSERT INTO "facts" VALUES('synced commands','e935c395e5b3c1c220310804c4d2a903c7775050e18558a4d67d6d56786af874');
INSERT INTO "facts" VALUES('pulse of shard 0','0');
CREATE TABLE judges (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_judges PRIMARY KEY (table_id, user_id), 
	CONSTRAINT fk_judges_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "judges" VALUES(1585928571686223889,1585928571686223890);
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
INSERT INTO "locks" VALUES(1,1585928571686223889,1,3,'open',0,1585928571686223891,'Ayla’s “twin” 🏹','Swim','swim','Cross the moat',1,0);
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
	state_before TEXT, 
	CONSTRAINT fk_log_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_log_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES(1,1585928571686223889,1798185236,'sheet',1585928571686223889,1585928571686223891,'Ayla','open',0,NULL,NULL,'adds the character Ayla: Threshold 12, Climb 3, Ranged 3, Reflexes 2',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "log" VALUES(2,1585928571686223889,1798185236,'sheet',1585928571686223889,1585928571686223892,'Bram','open',0,NULL,NULL,'adds the character Bram: Threshold 12, Climb 3, Ranged 3, Reflexes 2',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "log" VALUES(3,1585928571686223889,1798185236,'ruling',1585928571686223889,1585928571686223890,'Judge','open',0,NULL,NULL,'becomes the judge of this table',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "log" VALUES(4,1585928571686223889,1798185236,'sheet',1585928571686223889,1585928571686223891,'Ayla','open',0,NULL,NULL,'adds the character Ayla’s “twin” 🏹: Threshold 3, Swim 1',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "log" VALUES(5,1585928571686223889,1798185236,'roll',1585928571686223889,1585928571686223891,'Ayla','open',0,1585928571686223891,'Ayla’s “twin” 🏹','rolls Swim (rank 1) against 6 for “Cross the moat”: 1 6 3 6 5 1 = 22, needing 3 or less. Failure.',NULL,1,1,'[[6,1],[6,6],[6,3],[6,6],[6,5],[6,1]]',0,NULL);
INSERT INTO "log" VALUES(6,1585928571686223889,1798185236,'roll',1585928571686223889,1585928571686223891,'Ayla','open',0,1585928571686223891,NULL,'rolls 4d6kh3+2: (3 6 (1) 5) + 2 = 16.',NULL,2,2,'[[6,3],[6,6],[6,1],[6,5]]',0,NULL);
INSERT INTO "log" VALUES(7,1585928571686223889,1798185236,'sheet',1585928571686223889,1585928571686223890,'Judge','personal',0,1585928571686223890,NULL,'adds the NPC Wyrm: Threshold 17, Bite 5',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "log" VALUES(8,1585928571686223889,1798185236,'sheet',1585928571686223889,1585928571686223890,'Judge','open',0,NULL,NULL,'adds the character Mae: Health 20, Ranged Combat 7, Pistol +3 (Ranged Combat)',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "log" VALUES(9,1585928571686223889,1798185236,'roll',1585928571686223889,1585928571686223890,'Judge','open',0,1585928571686223890,'Mae','uses Ranged Combat: d10 8 + Ranged Combat 7 = 15, to beat 10. Success.',NULL,3,3,'[[10,8]]',0,NULL);
INSERT INTO "log" VALUES(10,1585928571686223889,1798185236,'roll',1585928571686223889,1585928571686223891,'Ayla','open',0,1585928571686223891,'Ayla','rolls Climb (rank 3) against 3: 3 1 3 ▲5, needing 12 or less. To keep.',NULL,5,5,'[[6,3],[6,1],[6,3],[6,5]]',0,NULL);
INSERT INTO "log" VALUES(11,1585928571686223889,1798185236,'roll',1585928571686223889,1585928571686223891,'Ayla','open',0,1585928571686223891,'Ayla','rolls Ranged (rank 3) against 2: 5 6 = 11, needing 12 or less. Success.',NULL,6,6,'[[6,5],[6,6]]',0,NULL);
INSERT INTO "log" VALUES(12,1585928571686223889,1798185236,'ruling',1585928571686223889,1585928571686223890,'Judge','open',0,NULL,NULL,'calls for Climb against 3. At stake: A long fall',NULL,7,7,'[]',0,NULL);
INSERT INTO "log" VALUES(13,1585928571686223889,1798185236,'roll',1585928571686223889,1585928571686223891,'Ayla','secret',0,1585928571686223891,'Ayla','rolls Climb (rank 3) against 3: 1 6 5 = 12, needing 12 or less. Success.',NULL,8,8,'[[6,1],[6,6],[6,5]]',0,NULL);
INSERT INTO "log" VALUES(14,1585928571686223889,1798185236,'contest',1585928571686223889,1585928571686223890,'Judge','open',0,NULL,NULL,'starts Ayla vs Bram, length 10, margin 1.',NULL,9,9,'[]',0,NULL);
INSERT INTO "log" VALUES(15,1585928571686223889,1798185236,'contest',1585928571686223889,1585928571686223892,'Bram','open',0,NULL,'Contest #9','exchange 1: Ayla 5 2 3 = 10, Success; Bram 4 6 4 = 14, Failure. Ayla wins the round.',NULL,9,9,'[[6,5],[6,2],[6,3],[6,4],[6,6],[6,4]]',0,'{"version":1,"value":{"parties":[{"actor":{"name":"Ayla","user_id":1585928571686223891,"character_id":1,"npc":false,"hidden":false},"skill":"Climb","side":{"rank":3,"threshold":12,"advantage":0,"disadvantage":0},"automatic":false,"pool":{"faces":[5,2,3],"extra":0,"removed":[]},"by_judge":false},{"actor":{"name":"Bram","user_id":1585928571686223892,"character_id":2,"npc":false,"hidden":false},"skill":"Climb","side":{"rank":3,"threshold":12,"advantage":0,"disadvantage":0},"automatic":false,"pool":{"faces":[4,6,4],"extra":0,"removed":[]},"by_judge":false}],"length":10,"margin":1,"goal":null,"standing":{"victories":[0,0],"disadvantages":[0,0],"red":null},"played":0,"latest":[],"conceded":null,"flags":[]}}');
INSERT INTO "log" VALUES(16,1585928571686223889,1798185236,'fight',1585928571686223889,1585928571686223890,'Judge','open',0,NULL,NULL,'starts a fight',NULL,10,10,'[]',0,NULL);
INSERT INTO "log" VALUES(17,1585928571686223889,1798185236,'fight',1585928571686223889,1585928571686223890,'Judge','open',0,NULL,NULL,'brings in Mae, on the side of Players.',NULL,10,10,'[]',0,'{"version":1,"value":{"host":{"name":"","user_id":1585928571686223890,"character_id":null,"npc":false,"hidden":false},"solo":false,"combatants":[],"played":0,"latest":[],"pending":[],"previewers":[],"flags":[]}}');
INSERT INTO "log" VALUES(18,1585928571686223889,1798185236,'fight',1585928571686223889,1585928571686223890,'Judge','open',0,NULL,NULL,'brings in 2 × Thug, on the side of NPCs.',NULL,10,10,'[]',0,'{"version":1,"value":{"host":{"name":"","user_id":1585928571686223890,"character_id":null,"npc":false,"hidden":false},"solo":false,"combatants":[{"actor":{"name":"Mae","user_id":1585928571686223890,"character_id":5,"npc":false,"hidden":false},"kit":{"tactics":[{"name":"Ranged Combat","pool":7}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]},"side":"Players","health":20,"full_health":20,"key":1,"copy":0,"revision":1,"tracked":true,"default_action":null,"automatic":false,"fudgeable":false,"plan":null,"last":null}],"played":0,"latest":[],"pending":[],"previewers":[],"flags":[]}}');
INSERT INTO "log" VALUES(19,1585928571686223889,1798185236,'ruling',1585928571686223889,1585928571686223890,'Judge','open',0,NULL,NULL,'hurts Mae: Health 20 → 19',NULL,10,10,'[]',0,'{"version":1,"value":{"host":{"name":"","user_id":1585928571686223890,"character_id":null,"npc":false,"hidden":false},"solo":false,"combatants":[{"actor":{"name":"Mae","user_id":1585928571686223890,"character_id":5,"npc":false,"hidden":false},"kit":{"tactics":[{"name":"Ranged Combat","pool":7}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]},"side":"Players","health":20,"full_health":20,"key":1,"copy":0,"revision":1,"tracked":true,"default_action":null,"automatic":false,"fudgeable":false,"plan":null,"last":null},{"actor":{"name":"Thug","user_id":1585928571686223890,"character_id":null,"npc":true,"hidden":false},"kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[]},"side":"NPCs","health":20,"full_health":20,"key":2,"copy":1,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":null},{"actor":{"name":"Thug","user_id":1585928571686223890,"character_id":null,"npc":true,"hidden":false},"kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[]},"side":"NPCs","health":20,"full_health":20,"key":3,"copy":2,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":null}],"played":0,"latest":[],"pending":[],"previewers":[],"flags":[]}}');
INSERT INTO "log" VALUES(20,1585928571686223889,1798185237,'fight',1585928571686223889,1585928571686223890,'Judge','open',0,NULL,'Fight #10','round 1: Mae splits Ranged Combat with Pistol 6/1, offense d10 1 +9 = 10, defense d10 6 +1 = 7, hits Thug 1, 5 damage, −2 Health. Thug 1 splits Combat 10/2 by d6 6, offense d10 2 +10 = 12, defense d10 3 +2 = 5, hits Mae, 5 damage, −2 Health. Thug 2 splits Combat 5/7 by d6 3, offense d10 6 +5 = 11, defense d10 7 +7 = 14, hits Mae, 4 damage, −2 Health.',NULL,10,10,'[[10,1],[10,6],[6,6],[10,2],[10,3],[6,3],[10,6],[10,7]]',0,'{"version":1,"value":{"host":{"name":"","user_id":1585928571686223890,"character_id":null,"npc":false,"hidden":false},"solo":false,"combatants":[{"actor":{"name":"Mae","user_id":1585928571686223890,"character_id":5,"npc":false,"hidden":false},"kit":{"tactics":[{"name":"Ranged Combat","pool":7}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]},"side":"Players","health":19,"full_health":20,"key":1,"copy":0,"revision":1,"tracked":true,"default_action":null,"automatic":false,"fudgeable":false,"plan":null,"last":null},{"actor":{"name":"Thug","user_id":1585928571686223890,"character_id":null,"npc":true,"hidden":false},"kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[]},"side":"NPCs","health":20,"full_health":20,"key":2,"copy":1,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":null},{"actor":{"name":"Thug","user_id":1585928571686223890,"character_id":null,"npc":true,"hidden":false},"kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[]},"side":"NPCs","health":20,"full_health":20,"key":3,"copy":2,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":null}],"played":0,"latest":[],"pending":[],"previewers":[],"flags":[]}}');
CREATE TABLE receipts (
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (id)
);
INSERT INTO "receipts" VALUES(1585928571686223893,1798185236);
INSERT INTO "receipts" VALUES(1585928571803664407,1798185236);
INSERT INTO "receipts" VALUES(1585928571845607450,1798185236);
INSERT INTO "receipts" VALUES(1585928571891744797,1798185236);
INSERT INTO "receipts" VALUES(1585928571946270751,1798185236);
INSERT INTO "receipts" VALUES(1585928572084682786,1798185236);
INSERT INTO "receipts" VALUES(1585928572155985956,1798185236);
INSERT INTO "receipts" VALUES(1585928572210511910,1798185236);
INSERT INTO "receipts" VALUES(1585928572248260649,1798185236);
INSERT INTO "receipts" VALUES(1585928572323758123,1798185236);
INSERT INTO "receipts" VALUES(1585928572378284078,1798185236);
INSERT INTO "receipts" VALUES(1585928572428615728,1798185236);
INSERT INTO "receipts" VALUES(1585928572470558770,1798185236);
INSERT INTO "receipts" VALUES(1585928572550250548,1798185236);
INSERT INTO "receipts" VALUES(1585928572608970806,1798185236);
INSERT INTO "receipts" VALUES(1585928572692856888,1798185236);
INSERT INTO "receipts" VALUES(1585928572793520187,1798185236);
INSERT INTO "receipts" VALUES(1585928572848046141,1798185236);
INSERT INTO "receipts" VALUES(1585928572936126527,1798185236);
INSERT INTO "receipts" VALUES(1585928573007429697,1798185236);
INSERT INTO "receipts" VALUES(1585928573108092995,1798185236);
INSERT INTO "receipts" VALUES(1585928573196173381,1798185236);
INSERT INTO "receipts" VALUES(1585928573263282247,1798185236);
INSERT INTO "receipts" VALUES(1585928573359751241,1798185237);
INSERT INTO "receipts" VALUES(1585928573460414540,1798185237);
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
INSERT INTO "records" VALUES(1,1585928571686223889,1,1585928571686223889,1585928571686223891,'open',0,1585928571686223891,'roll','done',0,'{"version":1,"value":{"actor":{"name":"Ayla’s “twin” 🏹","user_id":1585928571686223891,"character_id":3,"npc":false,"hidden":false},"skill":"Swim","rank":1,"threshold":3,"opposition":6,"advantage":0,"disadvantage":0,"pool":{"faces":[1,6,3,6,5,1],"extra":0,"removed":[]},"task":"Cross the moat","lock_rank":1,"effect":null,"flags":[],"called":false,"again":null,"target":null,"against":[],"ambush":false,"unanswerable":null,"taken_by":[],"beats":null,"attacker":null}}',1585928572080488481,NULL);
INSERT INTO "records" VALUES(2,1585928571686223889,2,1585928571686223889,1585928571686223891,'open',0,1585928571686223891,'dice','done',0,'{"version":1,"value":{"actor":{"name":"Ayla","user_id":1585928571686223891,"character_id":null,"npc":false,"hidden":false},"expression":"4d6kh3+2","working":[{"text":"(","sides":null,"removed":false},{"text":"3","sides":6,"removed":false},{"text":" ","sides":null,"removed":false},{"text":"6","sides":6,"removed":false},{"text":" ","sides":null,"removed":false},{"text":"1","sides":6,"removed":true},{"text":" ","sides":null,"removed":false},{"text":"5","sides":6,"removed":false},{"text":")","sides":null,"removed":false},{"text":" + ","sides":null,"removed":false},{"text":"2","sides":null,"removed":false}],"total":"16","comment":""}}',1585928572206317605,NULL);
INSERT INTO "records" VALUES(3,1585928571686223889,3,1585928571686223889,1585928571686223890,'open',0,1585928571686223890,'action','done',0,'{"version":1,"value":{"actor":{"name":"Mae","user_id":1585928571686223890,"character_id":5,"npc":false,"hidden":false},"action":"Ranged Combat","roll":{"face":8,"score":7,"modifier":0,"beat":10},"modifiers":[],"flags":[]}}',1585928572378284077,NULL);
INSERT INTO "records" VALUES(4,1585928571686223889,4,1585928571686223889,1585928571686223891,'open',0,1585928571686223891,'roll','open',0,'{"version":1,"value":{"actor":{"name":"Ayla","user_id":1585928571686223891,"character_id":1,"npc":false,"hidden":false},"skill":"Climb","rank":3,"threshold":12,"opposition":2,"advantage":0,"disadvantage":0,"pool":null,"task":null,"lock_rank":3,"effect":null,"flags":[],"called":false,"again":{"skill":"Climb","opposition":2,"target":null,"against":null,"dice":null,"advantage":0,"disadvantage":0,"task":null,"effect":null,"ambush":false,"character":null,"rank":null,"threshold":null,"secret":false,"reacting":false,"result":null,"parent_id":null,"character_id":1,"untrained":false,"target_untrained":false,"browsing":false,"page":0,"form":[]},"target":null,"against":[],"ambush":false,"unanswerable":null,"taken_by":[],"beats":null,"attacker":null}}',1585928572420227119,NULL);
INSERT INTO "records" VALUES(5,1585928571686223889,5,1585928571686223889,1585928571686223891,'open',0,1585928571686223891,'roll','open',0,'{"version":1,"value":{"actor":{"name":"Ayla","user_id":1585928571686223891,"character_id":1,"npc":false,"hidden":false},"skill":"Climb","rank":3,"threshold":12,"opposition":3,"advantage":1,"disadvantage":0,"pool":{"faces":[3,1,3,5],"extra":1,"removed":[]},"task":null,"lock_rank":3,"effect":null,"flags":[],"called":false,"again":{"skill":"Climb","opposition":3,"target":null,"against":null,"dice":null,"advantage":1,"disadvantage":0,"task":null,"effect":null,"ambush":false,"character":null,"rank":null,"threshold":null,"secret":false,"reacting":false,"result":null,"parent_id":null,"character_id":1,"untrained":false,"target_untrained":false,"browsing":false,"page":0,"form":[]},"target":null,"against":[],"ambush":false,"unanswerable":null,"taken_by":[],"beats":null,"attacker":null}}',1585928572466364465,NULL);
INSERT INTO "records" VALUES(6,1585928571686223889,6,1585928571686223889,1585928571686223891,'open',0,1585928571686223891,'roll','open',0,'{"version":1,"value":{"actor":{"name":"Ayla","user_id":1585928571686223891,"character_id":1,"npc":false,"hidden":false},"skill":"Ranged","rank":3,"threshold":12,"opposition":2,"advantage":0,"disadvantage":0,"pool":{"faces":[5,6],"extra":0,"removed":[]},"task":null,"lock_rank":3,"effect":null,"flags":[],"called":false,"again":{"skill":"Ranged","opposition":null,"target":"Bram","against":"Reflexes","dice":2,"advantage":0,"disadvantage":0,"task":null,"effect":null,"ambush":false,"character":null,"rank":null,"threshold":null,"secret":false,"reacting":false,"result":null,"parent_id":null,"character_id":1,"untrained":false,"target_untrained":false,"browsing":false,"page":0,"form":[]},"target":{"name":"Bram","user_id":1585928571686223892,"character_id":2,"npc":false,"hidden":false},"against":["Reflexes"],"ambush":false,"unanswerable":null,"taken_by":[],"beats":null,"attacker":null}}',1585928572541861939,NULL);
INSERT INTO "records" VALUES(7,1585928571686223889,7,1585928571686223889,1585928571686223890,'open',0,NULL,'call','open',0,'{"version":1,"value":{"skill":"Climb","opposition":3,"invited":[{"name":"Bram","user_id":1585928571686223892,"character_id":2,"npc":false,"hidden":false}],"task":null,"stakes":"A long fall","advantage":0,"disadvantage":0,"excused":[]}}',1585928572604776501,NULL);
INSERT INTO "records" VALUES(8,1585928571686223889,8,1585928571686223889,1585928571686223891,'secret',0,1585928571686223891,'roll','done',0,'{"version":1,"value":{"actor":{"name":"Ayla","user_id":1585928571686223891,"character_id":1,"npc":false,"hidden":false},"skill":"Climb","rank":3,"threshold":12,"opposition":3,"advantage":0,"disadvantage":0,"pool":{"faces":[1,6,5],"extra":0,"removed":[]},"task":null,"lock_rank":3,"effect":null,"flags":[],"called":false,"again":{"skill":"Climb","opposition":3,"target":null,"against":null,"dice":null,"advantage":0,"disadvantage":0,"task":null,"effect":null,"ambush":false,"character":null,"rank":null,"threshold":null,"secret":true,"reacting":false,"result":null,"parent_id":null,"character_id":1,"untrained":false,"target_untrained":false,"browsing":false,"page":0,"form":[]},"target":null,"against":[],"ambush":false,"unanswerable":null,"taken_by":[],"beats":null,"attacker":null}}',1585928572697051193,NULL);
INSERT INTO "records" VALUES(9,1585928571686223889,9,1585928571686223889,1585928571686223890,'open',0,NULL,'contest','open',1,'{"version":1,"value":{"parties":[{"actor":{"name":"Ayla","user_id":1585928571686223891,"character_id":1,"npc":false,"hidden":false},"skill":"Climb","side":{"rank":3,"threshold":12,"advantage":0,"disadvantage":0},"automatic":false,"pool":{"faces":[2,4,2],"extra":0,"removed":[]},"by_judge":false},{"actor":{"name":"Bram","user_id":1585928571686223892,"character_id":2,"npc":false,"hidden":false},"skill":"Climb","side":{"rank":3,"threshold":12,"advantage":0,"disadvantage":0},"automatic":false,"pool":null,"by_judge":false}],"length":10,"margin":1,"goal":null,"standing":{"victories":[1,0],"disadvantages":[0,0],"red":null},"played":1,"latest":[{"number":1,"pools":[{"faces":[5,2,3],"extra":0,"removed":[]},{"faces":[4,6,4],"extra":0,"removed":[]}],"ruling":{"verdict":"sole_success","ahead":0,"standing":{"victories":[1,0],"disadvantages":[0,0],"red":null}},"by_judge":[false,false]}],"conceded":null,"flags":[]}}',1585928572931932222,NULL);
INSERT INTO "records" VALUES(10,1585928571686223889,10,1585928571686223889,1585928571686223890,'open',0,NULL,'fight','open',2,'{"version":1,"value":{"host":{"name":"","user_id":1585928571686223890,"character_id":null,"npc":false,"hidden":false},"solo":false,"combatants":[{"actor":{"name":"Mae","user_id":1585928571686223890,"character_id":5,"npc":false,"hidden":false},"kit":{"tactics":[{"name":"Ranged Combat","pool":7}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]},"side":"Players","health":15,"full_health":20,"key":1,"copy":0,"revision":1,"tracked":true,"default_action":null,"automatic":false,"fudgeable":false,"plan":null,"last":{"action":"Ranged Combat","weapon":"Pistol","declaration":{"pool":7,"offense":6,"offense_bonus":3,"defense_bonus":0,"target":2,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":null,"absent":false}},{"actor":{"name":"Thug","user_id":1585928571686223890,"character_id":null,"npc":true,"hidden":false},"kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[]},"side":"NPCs","health":18,"full_health":20,"key":2,"copy":1,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":10,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":6,"absent":false}},{"actor":{"name":"Thug","user_id":1585928571686223890,"character_id":null,"npc":true,"hidden":false},"kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[]},"side":"NPCs","health":20,"full_health":20,"key":3,"copy":2,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":5,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":3,"absent":false}}],"played":1,"latest":[{"number":1,"moves":[{"key":1,"plan":{"action":"Ranged Combat","weapon":"Pistol","declaration":{"pool":7,"offense":6,"offense_bonus":3,"defense_bonus":0,"target":2,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":null,"absent":false},"faces":{"offense":1,"defense":6},"rolled":{"offense":1,"defense":6}},{"key":2,"plan":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":10,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":6,"absent":false},"faces":{"offense":2,"defense":3},"rolled":{"offense":2,"defense":3}},{"key":3,"plan":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":5,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":3,"absent":false},"faces":{"offense":6,"defense":7},"rolled":{"offense":6,"defense":7}}],"attacks":[{"attacker":1,"target":2,"offense":10,"defense":5,"damage":5,"health_cost":2},{"attacker":2,"target":1,"offense":12,"defense":7,"damage":5,"health_cost":2},{"attacker":3,"target":1,"offense":11,"defense":7,"damage":4,"health_cost":2}],"fallen":[]}],"pending":[],"previewers":[],"flags":[]}}',1585928573456220235,NULL);
CREATE TABLE scopes (
	id BIGINT NOT NULL, 
	dm BOOLEAN NOT NULL, 
	judge_role_id BIGINT, 
	left_at BIGINT, 
	CONSTRAINT pk_scopes PRIMARY KEY (id)
);
INSERT INTO "scopes" VALUES(1585928571686223888,0,NULL,NULL);
CREATE TABLE seats (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, user_id), 
	CONSTRAINT fk_seats_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1585928571686223889,1585928571686223891,1);
INSERT INTO "seats" VALUES(1585928571686223889,1585928571686223892,2);
INSERT INTO "seats" VALUES(1585928571686223889,1585928571686223890,5);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	scope_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	last_number BIGINT NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE
);
INSERT INTO "tables" VALUES(1585928571686223889,1585928571686223888,'{"version":1,"value":{"odds":true,"d10s":true,"fudging":false,"damage_per_health":3}}',10);
CREATE TABLE wounds (
	table_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	lost BIGINT NOT NULL, 
	CONSTRAINT pk_wounds PRIMARY KEY (table_id, character_id), 
	CONSTRAINT fk_wounds_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_wounds_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "wounds" VALUES(1585928571686223889,5,5);
CREATE INDEX ix_characters_scope_id_name_key ON characters (scope_id, name_key);
CREATE INDEX ix_drafts_scope_id ON drafts (scope_id);
CREATE INDEX ix_drafts_user_id ON drafts (user_id);
CREATE INDEX ix_tables_scope_id ON tables (scope_id);
CREATE INDEX ix_appearances_character_id ON appearances (character_id);
CREATE INDEX ix_judges_user_id ON judges (user_id);
CREATE INDEX ix_records_channel_id_id ON records (channel_id, id);
CREATE INDEX ix_records_parent_id ON records (parent_id);
CREATE INDEX ix_records_table_id_status ON records (table_id, status);
CREATE INDEX ix_seats_character_id ON seats (character_id);
CREATE INDEX ix_wounds_character_id ON wounds (character_id);
CREATE INDEX ix_locks_character_id ON locks (character_id);
CREATE INDEX ix_locks_record_id ON locks (record_id);
CREATE INDEX ix_locks_table_id_skill_key ON locks (table_id, skill_key);
CREATE INDEX ix_log_record_id ON log (record_id);
CREATE INDEX ix_log_table_id_id ON log (table_id, id);
CREATE INDEX ix_log_user_id ON log (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('characters',5);
INSERT INTO "sqlite_sequence" VALUES('log',20);
INSERT INTO "sqlite_sequence" VALUES('records',10);
INSERT INTO "sqlite_sequence" VALUES('locks',1);
INSERT INTO "sqlite_sequence" VALUES('drafts',2);
COMMIT;
