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
INSERT INTO "appearances" VALUES(1585922570593501201,3,0,1);
INSERT INTO "appearances" VALUES(1585922570593501201,5,0,1);
INSERT INTO "appearances" VALUES(1585922570593501201,1,0,1);
INSERT INTO "appearances" VALUES(1585922570593501201,2,0,1);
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
INSERT INTO "characters" VALUES(1,1585922570593501200,1585922570593501203,'Ayla','Ayla','ayla','legends',0,'{"version":1,"value":{"name":"Ayla","npc":false,"hidden":false,"notes":[],"threshold":12,"skills":[{"name":"Climb","rank":3,"threshold":null},{"name":"Ranged","rank":3,"threshold":null},{"name":"Reflexes","rank":2,"threshold":null}]}}',1);
INSERT INTO "characters" VALUES(2,1585922570593501200,1585922570593501204,'Bram','Bram','bram','legends',0,'{"version":1,"value":{"name":"Bram","npc":false,"hidden":false,"notes":[],"threshold":12,"skills":[{"name":"Climb","rank":3,"threshold":null},{"name":"Ranged","rank":3,"threshold":null},{"name":"Reflexes","rank":2,"threshold":null}]}}',1);
INSERT INTO "characters" VALUES(3,1585922570593501200,1585922570593501203,'Ayla','Ayla’s “twin” 🏹','ayla''s"twin"🏹','legends',0,'{"version":1,"value":{"name":"Ayla’s “twin” 🏹","npc":false,"hidden":false,"notes":[],"threshold":3,"skills":[{"name":"Swim","rank":1,"threshold":null}]}}',1);
INSERT INTO "characters" VALUES(4,1585922570593501200,1585922570593501202,'Judge','Wyrm','wyrm','legends',1,'{"version":1,"value":{"name":"Wyrm","npc":true,"hidden":true,"notes":[],"threshold":17,"skills":[{"name":"Bite","rank":5,"threshold":null}]}}',1);
INSERT INTO "characters" VALUES(5,1585922570593501200,1585922570593501202,'Judge','Mae','mae','marvel',0,'{"version":1,"value":{"name":"Mae","npc":false,"hidden":false,"notes":[],"health":20,"abilities":[],"actions":[{"name":"Ranged Combat","score":7,"ability":null}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]}}',1);
CREATE TABLE drafts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	scope_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	step BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT fk_drafts_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(1,1585922570593501200,1585922570593501202,'Import',0,'{"version":1,"value":{"title":"Imported 1 sheet","lines":["Mae is now your active character at this table.","Added Mae."],"notices":[],"legends":[],"marvel":[],"at_stake":[],"new":0}}');
INSERT INTO "drafts" VALUES(2,1585922570593501200,1585922570593501204,'SheetDraft',0,'{"version":1,"value":{"text":"Name: Ines\nThreshold: 9\nSkills:\nSwim 40","character_id":null,"revision":0}}');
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
INSERT INTO "judges" VALUES(1585922570593501201,1585922570593501202);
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
INSERT INTO "locks" VALUES(1,1585922570593501201,1,3,'open',0,1585922570593501203,'Ayla’s “twin” 🏹','Swim','swim','Cross the moat',1,0);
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
INSERT INTO "log" VALUES(1,1585922570593501201,1798183805,'sheet',1585922570593501201,1585922570593501203,'Ayla','open',0,NULL,NULL,'adds the character Ayla: Threshold 12, Climb 3, Ranged 3, Reflexes 2',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "log" VALUES(2,1585922570593501201,1798183806,'sheet',1585922570593501201,1585922570593501204,'Bram','open',0,NULL,NULL,'adds the character Bram: Threshold 12, Climb 3, Ranged 3, Reflexes 2',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "log" VALUES(3,1585922570593501201,1798183806,'ruling',1585922570593501201,1585922570593501202,'Judge','open',0,NULL,NULL,'becomes the judge of this table',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "log" VALUES(4,1585922570593501201,1798183806,'sheet',1585922570593501201,1585922570593501203,'Ayla','open',0,NULL,NULL,'adds the character Ayla’s “twin” 🏹: Threshold 3, Swim 1',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "log" VALUES(5,1585922570593501201,1798183806,'roll',1585922570593501201,1585922570593501203,'Ayla','open',0,1585922570593501203,'Ayla’s “twin” 🏹','rolls Swim (rank 1) against 6 for “Cross the moat”: 5 2 4 5 6 2 = 24, needing 3 or less. Failure.',NULL,1,1,'[[6,5],[6,2],[6,4],[6,5],[6,6],[6,2]]',0,NULL);
INSERT INTO "log" VALUES(6,1585922570593501201,1798183806,'roll',1585922570593501201,1585922570593501203,'Ayla','open',0,1585922570593501203,NULL,'rolls 4d6kh3+2: (5 6 3 (1)) + 2 = 16.',NULL,2,2,'[[6,5],[6,6],[6,3],[6,1]]',0,NULL);
INSERT INTO "log" VALUES(7,1585922570593501201,1798183807,'sheet',1585922570593501201,1585922570593501202,'Judge','personal',0,1585922570593501202,NULL,'adds the NPC Wyrm: Threshold 17, Bite 5',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "log" VALUES(8,1585922570593501201,1798183807,'sheet',1585922570593501201,1585922570593501202,'Judge','open',0,NULL,NULL,'adds the character Mae: Health 20, Ranged Combat 7, Pistol +3 (Ranged Combat)',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "log" VALUES(9,1585922570593501201,1798183807,'roll',1585922570593501201,1585922570593501202,'Judge','open',0,1585922570593501202,'Mae','uses Ranged Combat: d10 5 + Ranged Combat 7 = 12, to beat 10. Success.',NULL,3,3,'[[10,5]]',0,NULL);
INSERT INTO "log" VALUES(10,1585922570593501201,1798183807,'roll',1585922570593501201,1585922570593501203,'Ayla','open',0,1585922570593501203,'Ayla','rolls Climb (rank 3) against 3: 4 3 5 ▲6, needing 12 or less. To keep.',NULL,5,5,'[[6,4],[6,3],[6,5],[6,6]]',0,NULL);
INSERT INTO "log" VALUES(11,1585922570593501201,1798183807,'roll',1585922570593501201,1585922570593501203,'Ayla','open',0,1585922570593501203,'Ayla','rolls Ranged (rank 3) against 2: 4 3 = 7, needing 12 or less. Success.',NULL,6,6,'[[6,4],[6,3]]',0,NULL);
INSERT INTO "log" VALUES(12,1585922570593501201,1798183807,'ruling',1585922570593501201,1585922570593501202,'Judge','open',0,NULL,NULL,'calls for Climb against 3. At stake: A long fall',NULL,7,7,'[]',0,NULL);
INSERT INTO "log" VALUES(13,1585922570593501201,1798183807,'roll',1585922570593501201,1585922570593501203,'Ayla','secret',0,1585922570593501203,'Ayla','rolls Climb (rank 3) against 3: 5 2 3 = 10, needing 12 or less. Success.',NULL,8,8,'[[6,5],[6,2],[6,3]]',0,NULL);
INSERT INTO "log" VALUES(14,1585922570593501201,1798183808,'contest',1585922570593501201,1585922570593501202,'Judge','open',0,NULL,NULL,'starts Ayla vs Bram, length 10, margin 1.',NULL,9,9,'[]',0,NULL);
INSERT INTO "log" VALUES(15,1585922570593501201,1798183808,'contest',1585922570593501201,1585922570593501204,'Bram','open',0,NULL,'Contest #9','exchange 1: Ayla 4 5 5 = 14, Failure; Bram 6 3 6 = 15, Failure. Both fail.',NULL,9,9,'[[6,4],[6,5],[6,5],[6,6],[6,3],[6,6]]',0,'{"version":1,"value":{"parties":[{"actor":{"name":"Ayla","user_id":1585922570593501203,"character_id":1,"npc":false,"hidden":false},"skill":"Climb","side":{"rank":3,"threshold":12,"advantage":0,"disadvantage":0},"automatic":false,"pool":{"faces":[4,5,5],"extra":0,"removed":[]},"by_judge":false},{"actor":{"name":"Bram","user_id":1585922570593501204,"character_id":2,"npc":false,"hidden":false},"skill":"Climb","side":{"rank":3,"threshold":12,"advantage":0,"disadvantage":0},"automatic":false,"pool":{"faces":[6,3,6],"extra":0,"removed":[]},"by_judge":false}],"length":10,"margin":1,"goal":null,"standing":{"victories":[0,0],"disadvantages":[0,0],"red":null},"played":0,"latest":[],"conceded":null,"flags":[]}}');
INSERT INTO "log" VALUES(16,1585922570593501201,1798183808,'fight',1585922570593501201,1585922570593501202,'Judge','open',0,NULL,NULL,'starts a fight',NULL,10,10,'[]',0,NULL);
INSERT INTO "log" VALUES(17,1585922570593501201,1798183808,'fight',1585922570593501201,1585922570593501202,'Judge','open',0,NULL,NULL,'brings in Mae, on the side of Players.',NULL,10,10,'[]',0,'{"version":1,"value":{"host":{"name":"","user_id":1585922570593501202,"character_id":null,"npc":false,"hidden":false},"solo":false,"combatants":[],"played":0,"latest":[],"pending":[],"previewers":[],"flags":[]}}');
INSERT INTO "log" VALUES(18,1585922570593501201,1798183809,'fight',1585922570593501201,1585922570593501202,'Judge','open',0,NULL,NULL,'brings in 2 × Thug, on the side of NPCs.',NULL,10,10,'[]',0,'{"version":1,"value":{"host":{"name":"","user_id":1585922570593501202,"character_id":null,"npc":false,"hidden":false},"solo":false,"combatants":[{"actor":{"name":"Mae","user_id":1585922570593501202,"character_id":5,"npc":false,"hidden":false},"kit":{"tactics":[{"name":"Ranged Combat","pool":7}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]},"side":"Players","health":20,"full_health":20,"key":1,"copy":0,"revision":1,"tracked":true,"default_action":null,"automatic":false,"fudgeable":false,"plan":null,"last":null}],"played":0,"latest":[],"pending":[],"previewers":[],"flags":[]}}');
INSERT INTO "log" VALUES(19,1585922570593501201,1798183809,'ruling',1585922570593501201,1585922570593501202,'Judge','open',0,NULL,NULL,'hurts Mae: Health 20 → 19',NULL,10,10,'[]',0,'{"version":1,"value":{"host":{"name":"","user_id":1585922570593501202,"character_id":null,"npc":false,"hidden":false},"solo":false,"combatants":[{"actor":{"name":"Mae","user_id":1585922570593501202,"character_id":5,"npc":false,"hidden":false},"kit":{"tactics":[{"name":"Ranged Combat","pool":7}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]},"side":"Players","health":20,"full_health":20,"key":1,"copy":0,"revision":1,"tracked":true,"default_action":null,"automatic":false,"fudgeable":false,"plan":null,"last":null},{"actor":{"name":"Thug","user_id":1585922570593501202,"character_id":null,"npc":true,"hidden":false},"kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[]},"side":"NPCs","health":20,"full_health":20,"key":2,"copy":1,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":null},{"actor":{"name":"Thug","user_id":1585922570593501202,"character_id":null,"npc":true,"hidden":false},"kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[]},"side":"NPCs","health":20,"full_health":20,"key":3,"copy":2,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":null}],"played":0,"latest":[],"pending":[],"previewers":[],"flags":[]}}');
INSERT INTO "log" VALUES(20,1585922570593501201,1798183809,'fight',1585922570593501201,1585922570593501202,'Judge','open',0,NULL,'Fight #10','round 1: Mae splits Ranged Combat with Pistol 6/1, offense d10 7 +9 = 16, defense d10 2 +1 = 3, misses Thug 1. Thug 1 splits Combat 5/7 by d6 3, offense d10 7 +5 = 12, defense d10 10 +7 = 17, hits Mae, 9 damage, −3 Health. Thug 2 splits Combat 7/5 by d6 4, offense d10 8 +7 = 15, defense d10 4 +5 = 9, hits Mae, 12 damage, −4 Health.',NULL,10,10,'[[10,7],[10,2],[6,3],[10,7],[10,10],[6,4],[10,8],[10,4]]',0,'{"version":1,"value":{"host":{"name":"","user_id":1585922570593501202,"character_id":null,"npc":false,"hidden":false},"solo":false,"combatants":[{"actor":{"name":"Mae","user_id":1585922570593501202,"character_id":5,"npc":false,"hidden":false},"kit":{"tactics":[{"name":"Ranged Combat","pool":7}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]},"side":"Players","health":19,"full_health":20,"key":1,"copy":0,"revision":1,"tracked":true,"default_action":null,"automatic":false,"fudgeable":false,"plan":null,"last":null},{"actor":{"name":"Thug","user_id":1585922570593501202,"character_id":null,"npc":true,"hidden":false},"kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[]},"side":"NPCs","health":20,"full_health":20,"key":2,"copy":1,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":null},{"actor":{"name":"Thug","user_id":1585922570593501202,"character_id":null,"npc":true,"hidden":false},"kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[]},"side":"NPCs","health":20,"full_health":20,"key":3,"copy":2,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":null}],"played":0,"latest":[],"pending":[],"previewers":[],"flags":[]}}');
CREATE TABLE receipts (
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (id)
);
INSERT INTO "receipts" VALUES(1585922570593501205,1798183805);
INSERT INTO "receipts" VALUES(1585922572086673431,1798183806);
INSERT INTO "receipts" VALUES(1585922572329943066,1798183806);
INSERT INTO "receipts" VALUES(1585922572602572829,1798183806);
INSERT INTO "receipts" VALUES(1585922573038780447,1798183806);
INSERT INTO "receipts" VALUES(1585922574305460258,1798183806);
INSERT INTO "receipts" VALUES(1585922574863302692,1798183806);
INSERT INTO "receipts" VALUES(1585922575517614118,1798183807);
INSERT INTO "receipts" VALUES(1585922575991570473,1798183807);
INSERT INTO "receipts" VALUES(1585922576725573675,1798183807);
INSERT INTO "receipts" VALUES(1585922577149198382,1798183807);
INSERT INTO "receipts" VALUES(1585922577497325616,1798183807);
INSERT INTO "receipts" VALUES(1585922577870618674,1798183807);
INSERT INTO "receipts" VALUES(1585922578675925044,1798183807);
INSERT INTO "receipts" VALUES(1585922579292487734,1798183807);
INSERT INTO "receipts" VALUES(1585922579628032056,1798183808);
INSERT INTO "receipts" VALUES(1585922580940849211,1798183808);
INSERT INTO "receipts" VALUES(1585922581439971389,1798183808);
INSERT INTO "receipts" VALUES(1585922582010396735,1798183808);
INSERT INTO "receipts" VALUES(1585922582366912577,1798183808);
INSERT INTO "receipts" VALUES(1585922583285465155,1798183808);
INSERT INTO "receipts" VALUES(1585922584015274053,1798183809);
INSERT INTO "receipts" VALUES(1585922584619253831,1798183809);
INSERT INTO "receipts" VALUES(1585922585214845001,1798183809);
INSERT INTO "receipts" VALUES(1585922586045317195,1798183809);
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
INSERT INTO "records" VALUES(1,1585922570593501201,1,1585922570593501201,1585922570593501203,'open',0,1585922570593501203,'roll','done',0,'{"version":1,"value":{"actor":{"name":"Ayla’s “twin” 🏹","user_id":1585922570593501203,"character_id":3,"npc":false,"hidden":false},"skill":"Swim","rank":1,"threshold":3,"opposition":6,"advantage":0,"disadvantage":0,"pool":{"faces":[5,2,4,5,6,2],"extra":0,"removed":[]},"task":"Cross the moat","lock_rank":1,"effect":null,"flags":[],"called":false,"again":null,"target":null,"against":[],"ambush":false,"unanswerable":null,"taken_by":[],"beats":null,"attacker":null}}',1585922574276100129,NULL);
INSERT INTO "records" VALUES(2,1585922570593501201,2,1585922570593501201,1585922570593501203,'open',0,1585922570593501203,'dice','done',0,'{"version":1,"value":{"actor":{"name":"Ayla","user_id":1585922570593501203,"character_id":null,"npc":false,"hidden":false},"expression":"4d6kh3+2","working":[{"text":"(","sides":null,"removed":false},{"text":"5","sides":6,"removed":false},{"text":" ","sides":null,"removed":false},{"text":"6","sides":6,"removed":false},{"text":" ","sides":null,"removed":false},{"text":"3","sides":6,"removed":false},{"text":" ","sides":null,"removed":false},{"text":"1","sides":6,"removed":true},{"text":")","sides":null,"removed":false},{"text":" + ","sides":null,"removed":false},{"text":"2","sides":null,"removed":false}],"total":"16","comment":""}}',1585922575517614117,NULL);
INSERT INTO "records" VALUES(3,1585922570593501201,3,1585922570593501201,1585922570593501202,'open',0,1585922570593501202,'action','done',0,'{"version":1,"value":{"actor":{"name":"Mae","user_id":1585922570593501202,"character_id":5,"npc":false,"hidden":false},"action":"Ranged Combat","roll":{"face":5,"score":7,"modifier":0,"beat":10},"modifiers":[],"flags":[]}}',1585922577145004077,NULL);
INSERT INTO "records" VALUES(4,1585922570593501201,4,1585922570593501201,1585922570593501203,'open',0,1585922570593501203,'roll','open',0,'{"version":1,"value":{"actor":{"name":"Ayla","user_id":1585922570593501203,"character_id":1,"npc":false,"hidden":false},"skill":"Climb","rank":3,"threshold":12,"opposition":2,"advantage":0,"disadvantage":0,"pool":null,"task":null,"lock_rank":3,"effect":null,"flags":[],"called":false,"again":{"skill":"Climb","opposition":2,"target":null,"against":null,"dice":null,"advantage":0,"disadvantage":0,"task":null,"effect":null,"ambush":false,"character":null,"rank":null,"threshold":null,"secret":false,"reacting":false,"result":null,"parent_id":null,"character_id":1,"untrained":false,"target_untrained":false,"browsing":false,"page":0,"form":[]},"target":null,"against":[],"ambush":false,"unanswerable":null,"taken_by":[],"beats":null,"attacker":null}}',1585922577497325615,NULL);
INSERT INTO "records" VALUES(5,1585922570593501201,5,1585922570593501201,1585922570593501203,'open',0,1585922570593501203,'roll','open',0,'{"version":1,"value":{"actor":{"name":"Ayla","user_id":1585922570593501203,"character_id":1,"npc":false,"hidden":false},"skill":"Climb","rank":3,"threshold":12,"opposition":3,"advantage":1,"disadvantage":0,"pool":{"faces":[4,3,5,6],"extra":1,"removed":[]},"task":null,"lock_rank":3,"effect":null,"flags":[],"called":false,"again":{"skill":"Climb","opposition":3,"target":null,"against":null,"dice":null,"advantage":1,"disadvantage":0,"task":null,"effect":null,"ambush":false,"character":null,"rank":null,"threshold":null,"secret":false,"reacting":false,"result":null,"parent_id":null,"character_id":1,"untrained":false,"target_untrained":false,"browsing":false,"page":0,"form":[]},"target":null,"against":[],"ambush":false,"unanswerable":null,"taken_by":[],"beats":null,"attacker":null}}',1585922577866424369,NULL);
INSERT INTO "records" VALUES(6,1585922570593501201,6,1585922570593501201,1585922570593501203,'open',0,1585922570593501203,'roll','open',0,'{"version":1,"value":{"actor":{"name":"Ayla","user_id":1585922570593501203,"character_id":1,"npc":false,"hidden":false},"skill":"Ranged","rank":3,"threshold":12,"opposition":2,"advantage":0,"disadvantage":0,"pool":{"faces":[4,3],"extra":0,"removed":[]},"task":null,"lock_rank":3,"effect":null,"flags":[],"called":false,"again":{"skill":"Ranged","opposition":null,"target":"Bram","against":"Reflexes","dice":2,"advantage":0,"disadvantage":0,"task":null,"effect":null,"ambush":false,"character":null,"rank":null,"threshold":null,"secret":false,"reacting":false,"result":null,"parent_id":null,"character_id":1,"untrained":false,"target_untrained":false,"browsing":false,"page":0,"form":[]},"target":{"name":"Bram","user_id":1585922570593501204,"character_id":2,"npc":false,"hidden":false},"against":["Reflexes"],"ambush":false,"unanswerable":null,"taken_by":[],"beats":null,"attacker":null}}',1585922578608816179,NULL);
INSERT INTO "records" VALUES(7,1585922570593501201,7,1585922570593501201,1585922570593501202,'open',0,NULL,'call','open',0,'{"version":1,"value":{"skill":"Climb","opposition":3,"invited":[{"name":"Bram","user_id":1585922570593501204,"character_id":2,"npc":false,"hidden":false}],"task":null,"stakes":"A long fall","advantage":0,"disadvantage":0,"excused":[]}}',1585922579258933301,NULL);
INSERT INTO "records" VALUES(8,1585922570593501201,8,1585922570593501201,1585922570593501203,'secret',0,1585922570593501203,'roll','done',0,'{"version":1,"value":{"actor":{"name":"Ayla","user_id":1585922570593501203,"character_id":1,"npc":false,"hidden":false},"skill":"Climb","rank":3,"threshold":12,"opposition":3,"advantage":0,"disadvantage":0,"pool":{"faces":[5,2,3],"extra":0,"removed":[]},"task":null,"lock_rank":3,"effect":null,"flags":[],"called":false,"again":{"skill":"Climb","opposition":3,"target":null,"against":null,"dice":null,"advantage":0,"disadvantage":0,"task":null,"effect":null,"ambush":false,"character":null,"rank":null,"threshold":null,"secret":true,"reacting":false,"result":null,"parent_id":null,"character_id":1,"untrained":false,"target_untrained":false,"browsing":false,"page":0,"form":[]},"target":null,"against":[],"ambush":false,"unanswerable":null,"taken_by":[],"beats":null,"attacker":null}}',1585922579623837751,NULL);
INSERT INTO "records" VALUES(9,1585922570593501201,9,1585922570593501201,1585922570593501202,'open',0,NULL,'contest','open',1,'{"version":1,"value":{"parties":[{"actor":{"name":"Ayla","user_id":1585922570593501203,"character_id":1,"npc":false,"hidden":false},"skill":"Climb","side":{"rank":3,"threshold":12,"advantage":0,"disadvantage":0},"automatic":false,"pool":{"faces":[1,2,6],"extra":0,"removed":[]},"by_judge":false},{"actor":{"name":"Bram","user_id":1585922570593501204,"character_id":2,"npc":false,"hidden":false},"skill":"Climb","side":{"rank":3,"threshold":12,"advantage":0,"disadvantage":0},"automatic":false,"pool":null,"by_judge":false}],"length":10,"margin":1,"goal":null,"standing":{"victories":[0,0],"disadvantages":[0,0],"red":null},"played":1,"latest":[{"number":1,"pools":[{"faces":[4,5,5],"extra":0,"removed":[]},{"faces":[6,3,6],"extra":0,"removed":[]}],"ruling":{"verdict":"both_fail","ahead":null,"standing":{"victories":[0,0],"disadvantages":[0,0],"red":null}},"by_judge":[false,false]}],"conceded":null,"flags":[]}}',1585922582006202430,NULL);
INSERT INTO "records" VALUES(10,1585922570593501201,10,1585922570593501201,1585922570593501202,'open',0,NULL,'fight','open',2,'{"version":1,"value":{"host":{"name":"","user_id":1585922570593501202,"character_id":null,"npc":false,"hidden":false},"solo":false,"combatants":[{"actor":{"name":"Mae","user_id":1585922570593501202,"character_id":5,"npc":false,"hidden":false},"kit":{"tactics":[{"name":"Ranged Combat","pool":7}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]},"side":"Players","health":12,"full_health":20,"key":1,"copy":0,"revision":1,"tracked":true,"default_action":null,"automatic":false,"fudgeable":false,"plan":null,"last":{"action":"Ranged Combat","weapon":"Pistol","declaration":{"pool":7,"offense":6,"offense_bonus":3,"defense_bonus":0,"target":2,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":null,"absent":false}},{"actor":{"name":"Thug","user_id":1585922570593501202,"character_id":null,"npc":true,"hidden":false},"kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[]},"side":"NPCs","health":20,"full_health":20,"key":2,"copy":1,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":5,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":3,"absent":false}},{"actor":{"name":"Thug","user_id":1585922570593501202,"character_id":null,"npc":true,"hidden":false},"kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[]},"side":"NPCs","health":20,"full_health":20,"key":3,"copy":2,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":7,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":4,"absent":false}}],"played":1,"latest":[{"number":1,"moves":[{"key":1,"plan":{"action":"Ranged Combat","weapon":"Pistol","declaration":{"pool":7,"offense":6,"offense_bonus":3,"defense_bonus":0,"target":2,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":null,"absent":false},"faces":{"offense":7,"defense":2},"rolled":{"offense":7,"defense":2}},{"key":2,"plan":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":5,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":3,"absent":false},"faces":{"offense":7,"defense":10},"rolled":{"offense":7,"defense":10}},{"key":3,"plan":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":7,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":4,"absent":false},"faces":{"offense":8,"defense":4},"rolled":{"offense":8,"defense":4}}],"attacks":[{"attacker":1,"target":2,"offense":16,"defense":17,"damage":0,"health_cost":0},{"attacker":2,"target":1,"offense":12,"defense":3,"damage":9,"health_cost":3},{"attacker":3,"target":1,"offense":15,"defense":3,"damage":12,"health_cost":4}],"fallen":[]}],"pending":[],"previewers":[],"flags":[]}}',1585922586020151370,NULL);
CREATE TABLE scopes (
	id BIGINT NOT NULL, 
	dm BOOLEAN NOT NULL, 
	judge_role_id BIGINT, 
	left_at BIGINT, 
	CONSTRAINT pk_scopes PRIMARY KEY (id)
);
INSERT INTO "scopes" VALUES(1585922570593501200,0,NULL,NULL);
CREATE TABLE seats (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, user_id), 
	CONSTRAINT fk_seats_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1585922570593501201,1585922570593501203,1);
INSERT INTO "seats" VALUES(1585922570593501201,1585922570593501204,2);
INSERT INTO "seats" VALUES(1585922570593501201,1585922570593501202,5);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	scope_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	last_number BIGINT NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE
);
INSERT INTO "tables" VALUES(1585922570593501201,1585922570593501200,'{"version":1,"value":{"odds":true,"d10s":true,"fudging":false,"damage_per_health":3}}',10);
CREATE TABLE wounds (
	table_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	lost BIGINT NOT NULL, 
	CONSTRAINT pk_wounds PRIMARY KEY (table_id, character_id), 
	CONSTRAINT fk_wounds_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_wounds_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "wounds" VALUES(1585922570593501201,5,8);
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
