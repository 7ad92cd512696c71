BEGIN TRANSACTION;
CREATE TABLE adventure_parts (
	adventure_id BIGINT NOT NULL, 
	"key" BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_adventure_parts PRIMARY KEY (adventure_id, "key"), 
	CONSTRAINT fk_adventure_parts_adventure_id FOREIGN KEY(adventure_id) REFERENCES adventures (id) ON DELETE CASCADE
);
CREATE TABLE adventure_places (
	table_id BIGINT NOT NULL, 
	adventure_id BIGINT NOT NULL, 
	term BIGINT, 
	at BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_adventure_places PRIMARY KEY (table_id, adventure_id), 
	CONSTRAINT fk_adventure_places_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_adventure_places_adventure_id FOREIGN KEY(adventure_id) REFERENCES adventures (id) ON DELETE CASCADE
);
CREATE TABLE adventures (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	scope_id BIGINT NOT NULL, 
	owner_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	outline TEXT NOT NULL, 
	CONSTRAINT fk_adventures_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE appearances (
	table_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	room BIGINT NOT NULL, 
	revision BIGINT, term BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_appearances PRIMARY KEY (table_id, character_id, room), 
	CONSTRAINT fk_appearances_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_appearances_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "appearances" VALUES(1587614482908053530,1,0,1,1);
INSERT INTO "appearances" VALUES(1587614482908053530,2,0,0,-1);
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
INSERT INTO "awaited" VALUES(2,1587614482908053533,0,0,1798587189,NULL,0,NULL,NULL);
INSERT INTO "awaited" VALUES(3,1587614482908053533,0,0,1798587189,NULL,0,NULL,NULL);
INSERT INTO "awaited" VALUES(4,1587614482908053531,0,1,1798587189,NULL,0,NULL,NULL);
INSERT INTO "awaited" VALUES(5,1587614482908053532,0,0,1798587189,NULL,0,NULL,NULL);
INSERT INTO "awaited" VALUES(6,1587614482908053533,1,1,1798587189,NULL,0,NULL,NULL);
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
INSERT INTO "characters" VALUES(1,1587614482903859225,1587614482908053532,'Ayla','Ayla','ayla','legends',0,'{"version":1,"value":{"name":"Ayla","npc":false,"hidden":false,"notes":[],"counters":[],"items":[],"threshold":12,"skills":[{"name":"Climb","rank":3,"threshold":null},{"name":"Ranged","rank":3,"threshold":null},{"name":"Reflexes","rank":2,"threshold":null}],"moves":[],"defends_with":[]}}',1,'ayla',0);
INSERT INTO "characters" VALUES(2,1587614482903859225,1587614482908053533,'Bram','Bram','bram','legends',0,'{"version":1,"value":{"name":"Bram","npc":false,"hidden":false,"notes":[],"counters":[],"items":[],"threshold":12,"skills":[{"name":"Climb","rank":3,"threshold":null},{"name":"Ranged","rank":3,"threshold":null},{"name":"Reflexes","rank":2,"threshold":null}],"moves":[],"defends_with":[]}}',1,'bram',0);
INSERT INTO "characters" VALUES(3,1587614482903859225,1587614482908053531,'Judge','Wyrm','wyrm','legends',1,'{"version":1,"value":{"name":"Wyrm","npc":true,"hidden":false,"notes":[],"counters":[],"items":[],"threshold":17,"skills":[{"name":"Bite","rank":5,"threshold":null}],"moves":[],"defends_with":[]}}',1,'wyrm',0);
INSERT INTO "characters" VALUES(4,1587614482903859225,1587614482908053531,'Judge','Mae','mae','marvel',0,'{"version":1,"value":{"name":"Mae","npc":false,"hidden":false,"notes":[],"counters":[],"items":[],"health":20,"abilities":[],"actions":[{"name":"Ranged Combat","score":7,"ability":null}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]}}',1,'mae',0);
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
INSERT INTO "drafts" VALUES(1,1587614482903859225,1587614482908053532,'RollRequest',0,'{"version":2,"value":{"page":0,"form":[],"attempt":{"skill":"Climbb","opposition":3,"target":null,"targets":[],"against":null,"dice":null,"advantage":1,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":"the north wall","other_task":false,"effect":null,"ambush":false,"rank":null,"threshold":null,"secret":false},"character":null,"character_id":null,"figure":null,"reacting":false,"parent_id":null,"target_at":null,"result":null,"untrained":false,"target_untrained":false,"browsing":false}}');
INSERT INTO "drafts" VALUES(2,1587614482903859225,1587614482908053533,'RollRequest',0,'{"version":2,"value":{"page":0,"form":[],"attempt":{"skill":null,"opposition":null,"target":null,"targets":[],"against":null,"dice":null,"advantage":0,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":null,"other_task":false,"effect":null,"ambush":false,"rank":null,"threshold":null,"secret":false},"character":null,"character_id":null,"figure":null,"reacting":true,"parent_id":2,"target_at":0,"result":null,"untrained":false,"target_untrained":false,"browsing":true}}');
INSERT INTO "drafts" VALUES(3,1587614482903859225,1587614482908053533,'RollRequest',0,'{"version":2,"value":{"page":0,"form":[],"attempt":{"skill":"Rangedd","opposition":null,"target":null,"targets":[],"against":null,"dice":null,"advantage":0,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":null,"other_task":false,"effect":null,"ambush":false,"rank":null,"threshold":null,"secret":false},"character":null,"character_id":null,"figure":null,"reacting":false,"parent_id":3,"target_at":null,"result":null,"untrained":false,"target_untrained":false,"browsing":false}}');
INSERT INTO "drafts" VALUES(4,1587614482903859225,1587614483201654822,'RollRequest',1,'{"version":2,"value":{"page":0,"form":["Nadia","Swim","2","many"],"attempt":{"skill":"Swim","opposition":1,"target":null,"targets":[],"against":null,"dice":null,"advantage":0,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":null,"other_task":false,"effect":null,"ambush":false,"rank":null,"threshold":null,"secret":false},"character":null,"character_id":null,"figure":null,"reacting":false,"parent_id":null,"target_at":null,"result":null,"untrained":false,"target_untrained":false,"browsing":false}}');
INSERT INTO "drafts" VALUES(5,1587614482903859225,1587614482908053531,'CallRequest',0,'{"version":1,"value":{"page":0,"form":[],"skill":"Clmb","opposition":3,"beat":null,"modifier":0,"who":"Ayla","task":"a ledge","stakes":null,"advantage":0,"disadvantage":0,"secrecy":"blind","untrained":false}}');
INSERT INTO "drafts" VALUES(6,1587614482903859225,1587614482908053531,'ContestRequest',0,'{"version":1,"value":{"page":0,"form":[],"first":{"name":"Ayla","rank":null,"threshold":null,"advantage":0,"disadvantage":0,"new":false},"second":{"name":"Bram","rank":null,"threshold":null,"advantage":0,"disadvantage":0,"new":false},"skill":"Climb","second_skill":"Reflexs","length":2,"margin":3,"goal":"The summit","manual":false,"untrained":false,"second_untrained":false}}');
INSERT INTO "drafts" VALUES(7,1587614482903859225,1587614482908053533,'Newcomer',2,'{"version":3,"value":{"page":0,"form":["Kestrel","Close Combat","5","lots"],"game_id":4,"character":null,"side":null,"character_id":null,"tapped":true}}');
INSERT INTO "drafts" VALUES(8,1587614482903859225,1587614482908053533,'SheetDraft',0,'{"version":1,"value":{"text":"Name: Ines\nThreshold: 9\nSkills:\nSwim 40","character_id":null,"revision":0,"items":[]}}');
INSERT INTO "drafts" VALUES(9,1587614482903859225,1587614482908053532,'UnknownSkill',0,'{"version":1,"value":{"character_id":1,"name":"Ayla","choices":["Reflexes","Reflexs"]}}');
INSERT INTO "drafts" VALUES(10,1587614482903859225,1587614482908053531,'Selection',0,'{"version":1,"value":{"owner_id":1587614482908053531,"listings":[{"id":3,"owner_id":1587614482908053531,"owner_name":"Judge","name":"Wyrm","game":"legends","npc":true}],"label":"Wyrm"}}');
INSERT INTO "drafts" VALUES(11,1587614482903859225,1587614482908053531,'Import',0,'{"version":1,"value":{"title":"Imported 1 sheet","lines":["Mae is now your active character at this table.","Added Mae."],"notices":[],"legends":[],"marvel":[],"at_stake":[],"new":0,"unsaid":[],"near_miss":null}}');
INSERT INTO "drafts" VALUES(12,1587614482903859225,1587614482908053531,'Import',0,'{"version":1,"value":{"title":"Overwrite 1 sheet?","lines":["Overwrites Mae: Health 20 → 12.","Adds Ogre."],"notices":[],"legends":[{"name":"Ogre","npc":false,"hidden":false,"notes":[],"counters":[],"items":[],"threshold":20,"skills":[{"name":"Club","rank":4,"threshold":null}],"moves":[],"defends_with":[]}],"marvel":[{"name":"Mae","npc":false,"hidden":false,"notes":[],"counters":[],"items":[],"health":12,"abilities":[],"actions":[{"name":"Ranged Combat","score":7,"ability":null}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]}],"at_stake":[[4,1]],"new":1,"unsaid":[["Mae","Counters"],["Mae","Defends with"],["Mae","Hidden"],["Mae","Items"],["Mae","Moves"],["Mae","NPC"],["Mae","Notes"],["Ogre","Counters"],["Ogre","Defends with"],["Ogre","Hidden"],["Ogre","Items"],["Ogre","Moves"],["Ogre","NPC"],["Ogre","Notes"]],"near_miss":null}}');
INSERT INTO "drafts" VALUES(13,1587614482903859225,1587614482908053531,'ActionRequest',0,'{"version":1,"value":{"page":0,"form":[],"action":"Ranged Combt","score":null,"modifier":0,"weapon":null,"beat":77,"character":"Mae","secret":false,"character_id":null,"figure":null,"call_id":null}}');
INSERT INTO "drafts" VALUES(14,1587614482903859225,1587614482908053531,'Addition',0,'{"version":2,"value":{"page":0,"form":[],"game_id":4,"name":"Thugg","score":4,"offense_bonus":0,"defense_bonus":0,"health":null,"count":null,"side":null,"manual":false,"action":null,"hidden":false,"character_id":null,"one_off":false,"tapped":false}}');
INSERT INTO "drafts" VALUES(15,1587614482903859225,1587614482908053531,'AwardRequest',0,'{"version":1,"value":{"page":0,"form":[],"who":"Ayla","skill":"Rangd","new":false}}');
INSERT INTO "drafts" VALUES(16,1587614482903859225,1587614482908053532,'TakeRequest',0,'{"version":1,"value":{"page":0,"form":[],"record_id":5,"character_id":1,"choices":["Climb","Ranged","Reflexes"],"skill":null,"naming":false}}');
INSERT INTO "drafts" VALUES(17,1587614482903859225,1587614482908053531,'scene addition',0,'{"version":2,"value":{"page":0,"form":[],"name":"Bramm","character_id":null,"count":null,"threshold":13,"score":null,"health":null,"skills":null,"side":null,"hidden":false,"manual":false,"off_stage":false,"new":false,"scene_id":null}}');
INSERT INTO "drafts" VALUES(18,1587614482903859225,1587614482908053531,'scene form',0,'{"version":1,"value":{"scene_id":6,"purpose":"counter","picks":[],"boxes":[["name",["Arrows"]],["change",[""]],["to",[""]],["max",["plenty"]],["who",[]]]}}');
INSERT INTO "drafts" VALUES(19,1587614482903859225,1587614482908053532,'Naming',0,'{"version":1,"value":{"roll_id":7,"name":"Scramble","against":"","effect":"much"}}');
INSERT INTO "drafts" VALUES(20,1587614482903859225,1587614482908053532,'PlayRequest',1,'{"version":1,"value":{"page":0,"form":[],"who":"c1","plan":{"skill":"Climb","targets":[],"named":null,"against":null,"opposition":null,"effect":null,"weapon":null},"waived":[],"added":0,"task":null,"other_than":[],"switches":["keep"],"screen":"main","typed":[],"remark":"","rolling":false,"dice":null,"game":"legends"}}');
INSERT INTO "drafts" VALUES(21,1587614482903859225,1587614482908053531,'judge''s flow',1,'{"version":1,"value":{"game":"legends","key":"call","choices":{"values":{"skill":["Ranged"]}},"on_options":false,"pages":{"skill":0}}}');
INSERT INTO "drafts" VALUES(22,1587614482903859225,1587614482908053531,'adventure upload',0,'{"version":1,"value":{"parts":[{"title":"The Ford","blocks":[{"kind":"quote","text":"The water is high.","key":0,"npcs":[],"heroes":[]},{"kind":"commands","text":"/call skill:Climb opposition:2 who:Ayla","key":0,"npcs":[],"heroes":[]}],"level":1,"key":0}]}}');
INSERT INTO "drafts" VALUES(23,1587614482903859225,1587614482908053531,'ItemRequest',0,'{"version":1,"value":{"page":0,"form":[],"name":"Silver","change":5,"who":null,"character_ids":[],"new":false}}');
INSERT INTO "drafts" VALUES(24,1587614482903859225,1587614482908053531,'SayRequest',0,'{"version":1,"value":{"page":0,"form":[],"text":"Who goes there?","character":"Goblinn","to":null,"picture":null,"narration":false,"unlisted":false,"listener_ids":[]}}');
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
INSERT INTO "facts" VALUES('schema','0007');
INSERT INTO "facts" VALUES('synced commands','663712e9d27987e2ad6b71f79698efcc06d324cc7c27d9a7748e267bd8265e4e');
INSERT INTO "facts" VALUES('pulse of shard 0','0');
CREATE TABLE handouts (
	record_id BIGINT NOT NULL, 
	table_id BIGINT NOT NULL, 
	picture BLOB NOT NULL, 
	CONSTRAINT pk_handouts PRIMARY KEY (record_id), 
	CONSTRAINT fk_handouts_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_handouts_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE held_terms (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	terms TEXT NOT NULL, 
	CONSTRAINT pk_held_terms PRIMARY KEY (table_id, user_id), 
	CONSTRAINT fk_held_terms_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "held_terms" VALUES(1587614482908053530,1587614482908053531,'[1]');
CREATE TABLE hidden_npcs (
	table_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	CONSTRAINT pk_hidden_npcs PRIMARY KEY (table_id, character_id), 
	CONSTRAINT fk_hidden_npcs_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_hidden_npcs_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
);
CREATE TABLE judges (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_judges PRIMARY KEY (table_id, user_id), 
	CONSTRAINT fk_judges_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "judges" VALUES(1587614482908053530,1587614482908053531);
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
	pending BOOLEAN NOT NULL, term BIGINT DEFAULT '0' NOT NULL, 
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
	state_before TEXT, move TEXT, message_id BIGINT, details TEXT, imported BOOLEAN DEFAULT 0 NOT NULL, term BIGINT DEFAULT '0' NOT NULL, kind TEXT, event TEXT, 
	CONSTRAINT fk_log_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_log_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES(1,1587614482908053530,1798587189,'sheet',1587614482908053530,1587614482908053532,'Ayla','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,0,'sheet saved','{"version":1,"value":{"done":{"deed":"sheet.adds","people":[["who",[{"name":"Ayla","user_id":1587614482908053532,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[]},"differences":[{"label":"Threshold 12","before":null,"after":null},{"label":"Climb 3","before":null,"after":null},{"label":"Ranged 3","before":null,"after":null},{"label":"Reflexes 2","before":null,"after":null}],"ranks":[],"continued":false}}');
INSERT INTO "log" VALUES(2,1587614482908053530,1798587189,'sheet',1587614482908053530,1587614482908053533,'Bram','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,0,'sheet saved','{"version":1,"value":{"done":{"deed":"sheet.adds","people":[["who",[{"name":"Bram","user_id":1587614482908053533,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[]},"differences":[{"label":"Threshold 12","before":null,"after":null},{"label":"Climb 3","before":null,"after":null},{"label":"Ranged 3","before":null,"after":null},{"label":"Reflexes 2","before":null,"after":null}],"ranks":[],"continued":false}}');
INSERT INTO "log" VALUES(3,1587614482908053530,1798587189,'ruling',1587614482908053530,1587614482908053531,'Judge','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,0,'judge.claims','{"version":1,"value":{"deed":"judge.claims","people":[],"words":[]}}');
INSERT INTO "log" VALUES(4,1587614482908053530,1798587189,'roll',1587614482908053530,1587614482908053532,'Ayla','open',0,1587614482908053532,NULL,'',NULL,1,1,'[[6,2],[6,2]]',0,NULL,NULL,NULL,NULL,0,1,'rolled','{"version":1,"value":{"roll":{"actor":{"name":"Ayla","user_id":1587614482908053532,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Climb","move":null,"rank":3,"threshold":12,"opposition":2,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[2,2],"extra":0,"removed":[]},"effect":"HD","flags":[],"again":null,"in_scene":false,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[],"against":[],"ambush":false,"taken_by":[],"beats":null,"attacker":null},"thrown":true}}');
INSERT INTO "log" VALUES(5,1587614482908053530,1798587189,'roll',1587614482908053530,1587614482908053532,'Ayla','open',0,1587614482908053532,NULL,'',NULL,2,2,'[[6,5],[6,4]]',0,NULL,NULL,NULL,NULL,0,1,'rolled','{"version":1,"value":{"roll":{"actor":{"name":"Ayla","user_id":1587614482908053532,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Ranged","move":null,"rank":3,"threshold":12,"opposition":2,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[5,4],"extra":0,"removed":[]},"effect":null,"flags":[],"again":null,"in_scene":false,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[{"actor":{"name":"Bram","user_id":1587614482908053533,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"defences":[],"unanswerable":null,"counter":null,"lowers":false,"applied":null,"in_play":false,"out":false}],"against":["Reflexes"],"ambush":false,"taken_by":[],"beats":null,"attacker":null},"thrown":true}}');
INSERT INTO "log" VALUES(6,1587614482908053530,1798587189,'ruling',1587614482908053530,1587614482908053531,'Judge','open',0,NULL,NULL,'',NULL,3,3,'[]',0,NULL,NULL,NULL,NULL,0,1,'called','{"version":1,"value":{"call":{"skill":"Rangedd","opposition":3,"game":"legends","modifier":0,"invited":[{"name":"Bram","user_id":1587614482908053533,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}],"task":null,"stakes":"Noise","advantage":0,"disadvantage":0,"excused":[],"passed_over":[],"in_scene":false}}}');
INSERT INTO "log" VALUES(7,1587614482908053530,1798587189,'fight',1587614482908053530,1587614482908053531,'Judge','open',0,NULL,NULL,'',NULL,4,4,'[]',0,NULL,NULL,NULL,NULL,0,1,'fight.starts','{"version":1,"value":{"deed":"fight.starts","people":[],"words":[]}}');
INSERT INTO "log" VALUES(8,1587614482908053530,1798587189,'sheet',1587614482908053530,1587614482908053531,'Judge','personal',0,1587614482908053531,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,1,'sheet saved','{"version":1,"value":{"done":{"deed":"sheet.adds_npc","people":[["who",[{"name":"Wyrm","user_id":1587614482908053531,"character_id":3,"npc":true,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[]},"differences":[{"label":"Threshold 17","before":null,"after":null},{"label":"Bite 5","before":null,"after":null}],"ranks":[],"continued":false}}');
INSERT INTO "log" VALUES(9,1587614482908053530,1798587189,'sheet',1587614482908053530,1587614482908053531,'Judge','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,1,'sheet saved','{"version":1,"value":{"done":{"deed":"sheet.adds","people":[["who",[{"name":"Mae","user_id":1587614482908053531,"character_id":4,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[]},"differences":[{"label":"Health 20","before":null,"after":null},{"label":"Ranged Combat 7","before":null,"after":null},{"label":"Pistol +3 (Ranged Combat)","before":null,"after":null}],"ranks":[],"continued":false}}');
INSERT INTO "log" VALUES(10,1587614482908053530,1798587189,'fight',1587614482908053530,1587614482908053531,'Judge','open',0,NULL,NULL,'',NULL,4,4,'[]',0,'[["fight", "{\"version\":2,\"value\":{\"host\":{\"name\":\"\",\"user_id\":1587614482908053531,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"solo\":false,\"combatants\":[],\"played\":0,\"latest\":[],\"pending\":[],\"previewers\":[],\"flags\":[],\"departures\":[],\"decided\":false}}"], ["fight", "{\"version\":2,\"value\":{\"host\":{\"name\":\"\",\"user_id\":1587614482908053531,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"solo\":false,\"combatants\":[{\"key\":1,\"actor\":{\"name\":\"Thug\",\"user_id\":1587614482908053531,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"NPCs\",\"kit\":{\"tactics\":[{\"name\":\"Combat\",\"pool\":3}],\"modifiers\":[],\"weapons\":[],\"conditions\":[]},\"health\":3,\"full_health\":3,\"revision\":0,\"tracked\":false,\"default_action\":null,\"automatic\":true,\"fudgeable\":true,\"plan\":null,\"last\":null,\"lost_target\":false}],\"played\":0,\"latest\":[],\"pending\":[],\"previewers\":[],\"flags\":[],\"departures\":[],\"decided\":false}}"]]','fight.brings',1587614484996816979,NULL,0,1,'fight.brings','{"version":1,"value":{"deed":"fight.brings","people":[["who",[{"name":"Thug","user_id":1587614482908053531,"character_id":null,"npc":true,"hidden":false,"place":null,"portrait":false,"term":1,"revealed":false,"deleted":false,"number":0}]]],"words":[["side","NPCs"],["flags",""]]}}');
INSERT INTO "log" VALUES(11,1587614482908053530,1798587189,'ruling',1587614482908053530,1587614482908053531,'Judge','open',0,NULL,NULL,'',NULL,5,5,'[]',0,NULL,NULL,NULL,NULL,0,1,'award.offers','{"version":1,"value":{"deed":"award.offers","people":[["who",[{"name":"Ayla","user_id":1587614482908053532,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[["what","a rank"]]}}');
INSERT INTO "log" VALUES(12,1587614482908053530,1798587189,'scene',1587614482908053530,1587614482908053531,'Judge','open',0,NULL,NULL,'',NULL,6,6,'[]',0,NULL,NULL,NULL,NULL,0,1,'scene start','{"version":1,"value":{"deed":"scene start","people":[["who",[{"name":"Ayla","user_id":1587614482908053532,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},{"name":"Bram","user_id":1587614482908053533,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[["title",""]]}}');
INSERT INTO "log" VALUES(13,1587614482908053530,1798587189,'scene',1587614482908053530,1587614482908053531,'Judge','open',0,NULL,NULL,'',NULL,6,6,'[]',0,'[["scene", "{\"version\":2,\"value\":{\"game\":\"legends\",\"title\":\"\",\"host\":{\"name\":\"\",\"user_id\":1587614482908053531,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"round\":1,\"participants\":[],\"departed\":[],\"off_stage\":[],\"order\":[],\"conditions_on_all\":[],\"counters_on_all\":[],\"ticks\":[],\"last_key\":0,\"reversal\":{\"added\":[],\"ticked\":[],\"counters\":[]}}}"], ["scene", "{\"version\":2,\"value\":{\"game\":\"legends\",\"title\":\"\",\"host\":{\"name\":\"\",\"user_id\":1587614482908053531,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"round\":1,\"participants\":[{\"key\":3,\"actor\":{\"name\":\"Goblin\",\"user_id\":1587614482908053531,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":[6,3],\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"NPCs\",\"sheet\":{\"name\":\"Goblin\",\"npc\":true,\"hidden\":false,\"notes\":[],\"counters\":[],\"items\":[],\"threshold\":11,\"skills\":[],\"moves\":[],\"defends_with\":[]},\"manual\":false,\"out\":false,\"counters\":[],\"conditions\":[],\"late_in\":0}],\"departed\":[],\"off_stage\":[],\"order\":[],\"conditions_on_all\":[],\"counters_on_all\":[],\"ticks\":[],\"last_key\":0,\"reversal\":{\"added\":[],\"ticked\":[],\"counters\":[]}}}"]]','scene.brings',1587614485332361310,NULL,0,1,'scene.brings','{"version":1,"value":{"deed":"scene.brings","people":[["who",[{"name":"Goblin","user_id":1587614482908053531,"character_id":null,"npc":true,"hidden":false,"place":[6,3],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":0}]]],"words":[["side","NPCs"]]}}');
INSERT INTO "log" VALUES(14,1587614482908053530,1798587189,'roll',1587614482908053530,1587614482908053532,'Ayla','open',0,1587614482908053532,NULL,'',NULL,7,7,'[[6,2],[6,6],[6,4]]',0,NULL,NULL,NULL,NULL,0,1,'rolled','{"version":1,"value":{"roll":{"actor":{"name":"Ayla","user_id":1587614482908053532,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Climb","move":null,"rank":3,"threshold":12,"opposition":3,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[2,6,4],"extra":0,"removed":[]},"effect":null,"flags":[],"again":null,"in_scene":true,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[],"against":[],"ambush":false,"taken_by":[],"beats":null,"attacker":null},"thrown":true}}');
CREATE TABLE log_mentions (
	row_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_log_mentions PRIMARY KEY (row_id, user_id), 
	CONSTRAINT fk_log_mentions_row_id FOREIGN KEY(row_id) REFERENCES log (id) ON DELETE CASCADE
);
INSERT INTO "log_mentions" VALUES(5,1587614482908053533);
INSERT INTO "log_mentions" VALUES(6,1587614482908053533);
INSERT INTO "log_mentions" VALUES(11,1587614482908053532);
INSERT INTO "log_mentions" VALUES(12,1587614482908053532);
INSERT INTO "log_mentions" VALUES(12,1587614482908053533);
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
INSERT INTO "receipts" VALUES(1587614482908053534,1798587189);
INSERT INTO "receipts" VALUES(1587614483088408608,1798587189);
INSERT INTO "receipts" VALUES(1587614483134545955,1798587189);
INSERT INTO "receipts" VALUES(1587614483201654823,1798587189);
INSERT INTO "receipts" VALUES(1587614483251986473,1798587189);
INSERT INTO "receipts" VALUES(1587614483365232683,1798587189);
INSERT INTO "receipts" VALUES(1587614483432341549,1798587189);
INSERT INTO "receipts" VALUES(1587614483474284591,1798587189);
INSERT INTO "receipts" VALUES(1587614483537199153,1798587189);
INSERT INTO "receipts" VALUES(1587614483566559283,1798587189);
INSERT INTO "receipts" VALUES(1587614483600113716,1798587189);
INSERT INTO "receipts" VALUES(1587614483633668150,1798587189);
INSERT INTO "receipts" VALUES(1587614483675611192,1798587189);
INSERT INTO "receipts" VALUES(1587614483721748538,1798587189);
INSERT INTO "receipts" VALUES(1587614483809828924,1798587189);
INSERT INTO "receipts" VALUES(1587614483847577662,1798587189);
INSERT INTO "receipts" VALUES(1587614483868549183,1798587189);
INSERT INTO "receipts" VALUES(1587614483889520704,1798587189);
INSERT INTO "receipts" VALUES(1587614483914686530,1798587189);
INSERT INTO "receipts" VALUES(1587614483935658052,1798587189);
INSERT INTO "receipts" VALUES(1587614483969212486,1798587189);
INSERT INTO "receipts" VALUES(1587614484023738442,1798587189);
INSERT INTO "receipts" VALUES(1587614484829044813,1798587189);
INSERT INTO "receipts" VALUES(1587614484887765072,1798587189);
INSERT INTO "receipts" VALUES(1587614484929708114,1798587189);
INSERT INTO "receipts" VALUES(1587614484996816980,1798587189);
INSERT INTO "receipts" VALUES(1587614485059731542,1798587189);
INSERT INTO "receipts" VALUES(1587614485097480280,1798587189);
INSERT INTO "receipts" VALUES(1587614485143617626,1798587189);
INSERT INTO "receipts" VALUES(1587614485177172060,1798587189);
INSERT INTO "receipts" VALUES(1587614485344944223,1798587189);
INSERT INTO "receipts" VALUES(1587614485533687909,1798587189);
INSERT INTO "receipts" VALUES(1587614485563048038,1798587189);
INSERT INTO "receipts" VALUES(1587614485634351211,1798587189);
INSERT INTO "receipts" VALUES(1587614485659517037,1798587189);
INSERT INTO "receipts" VALUES(1587614485722431599,1798587189);
INSERT INTO "receipts" VALUES(1587614485785346160,1798587189);
INSERT INTO "receipts" VALUES(1587614485814706290,1798587189);
INSERT INTO "receipts" VALUES(1587614485877620851,1798587189);
INSERT INTO "receipts" VALUES(1587614485932146805,1798587189);
INSERT INTO "receipts" VALUES(1587614486125084791,1798587189);
INSERT INTO "receipts" VALUES(1587614486150250617,1798587189);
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
	parent_id BIGINT, term BIGINT DEFAULT '0' NOT NULL, parent_channel_id BIGINT, 
	CONSTRAINT fk_records_parent_id FOREIGN KEY(parent_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_records_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT uq_records_table_id_number UNIQUE (table_id, number)
);
INSERT INTO "records" VALUES(1,1587614482908053530,1,1587614482908053530,1587614482908053532,'open',0,1587614482908053532,'roll','done',0,'{"version":2,"value":{"actor":{"name":"Ayla","user_id":1587614482908053532,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Climb","move":null,"rank":3,"threshold":12,"opposition":2,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[2,2],"extra":0,"removed":[]},"effect":"HD","flags":[],"again":{"page":0,"form":[],"attempt":{"skill":"Climb","opposition":2,"target":null,"targets":[],"against":null,"dice":2,"advantage":0,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":null,"other_task":false,"effect":"HD","ambush":false,"rank":null,"threshold":null,"secret":false},"character":null,"character_id":1,"figure":null,"reacting":false,"parent_id":null,"target_at":null,"result":null,"untrained":false,"target_untrained":false,"browsing":false},"in_scene":false,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[],"against":[],"ambush":false,"taken_by":[],"beats":null,"attacker":null}}',1587614483361038378,NULL,1,NULL);
INSERT INTO "records" VALUES(2,1587614482908053530,2,1587614482908053530,1587614482908053532,'open',0,1587614482908053532,'roll','open',0,'{"version":2,"value":{"actor":{"name":"Ayla","user_id":1587614482908053532,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Ranged","move":null,"rank":3,"threshold":12,"opposition":2,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[5,4],"extra":0,"removed":[]},"effect":null,"flags":[],"again":{"page":0,"form":[],"attempt":{"skill":"Ranged","opposition":null,"target":"Bram","targets":[],"against":"Reflexes","dice":2,"advantage":0,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":null,"other_task":false,"effect":null,"ambush":false,"rank":null,"threshold":null,"secret":false},"character":null,"character_id":1,"figure":null,"reacting":false,"parent_id":null,"target_at":null,"result":null,"untrained":false,"target_untrained":false,"browsing":false},"in_scene":false,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[{"actor":{"name":"Bram","user_id":1587614482908053533,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"defences":[{"skill":"Reflexes","rank":2,"threshold":12,"extra":0}],"unanswerable":null,"counter":null,"lowers":false,"applied":null,"in_play":false,"out":false}],"against":["Reflexes"],"ambush":false,"taken_by":[],"beats":null,"attacker":null}}',1587614483428147244,NULL,1,NULL);
INSERT INTO "records" VALUES(3,1587614482908053530,3,1587614482908053530,1587614482908053531,'open',0,NULL,'call','open',0,'{"version":1,"value":{"skill":"Rangedd","opposition":3,"game":"legends","modifier":0,"invited":[{"name":"Bram","user_id":1587614482908053533,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}],"task":null,"stakes":"Noise","advantage":0,"disadvantage":0,"excused":[],"passed_over":[],"in_scene":false}}',1587614483533004848,NULL,1,NULL);
INSERT INTO "records" VALUES(4,1587614482908053530,4,1587614482908053530,1587614482908053531,'open',0,NULL,'fight','open',0,'{"version":2,"value":{"host":{"name":"","user_id":1587614482908053531,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false,"term":0,"revealed":false,"deleted":false,"number":0},"solo":false,"combatants":[{"key":1,"actor":{"name":"Thug","user_id":1587614482908053531,"character_id":null,"npc":true,"hidden":false,"place":null,"portrait":false,"term":1,"revealed":false,"deleted":false,"number":0},"side":"NPCs","kit":{"tactics":[{"name":"Combat","pool":3}],"modifiers":[],"weapons":[],"conditions":[]},"health":3,"full_health":3,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":null,"lost_target":false}],"played":0,"latest":[],"pending":[],"previewers":[],"flags":[],"departures":[],"decided":false}}',1587614484996816979,NULL,1,NULL);
INSERT INTO "records" VALUES(5,1587614482908053530,5,1587614482908053530,1587614482908053531,'open',0,NULL,'award','open',0,'{"version":1,"value":{"offers":[{"actor":{"name":"Ayla","user_id":1587614482908053532,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":null,"rank":null}],"skill":null}}',1587614485139423321,NULL,1,NULL);
INSERT INTO "records" VALUES(6,1587614482908053530,6,1587614482908053530,1587614482908053531,'open',0,NULL,'scene','open',1,'{"version":2,"value":{"game":"legends","title":"","host":{"name":"","user_id":1587614482908053531,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false,"term":0,"revealed":false,"deleted":false,"number":0},"round":1,"participants":[{"key":1,"actor":{"name":"Ayla","user_id":1587614482908053532,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"side":"Players","sheet":null,"manual":false,"out":false,"counters":[],"conditions":[],"late_in":0},{"key":2,"actor":{"name":"Bram","user_id":1587614482908053533,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"side":"Players","sheet":null,"manual":false,"out":false,"counters":[],"conditions":[],"late_in":0},{"key":3,"actor":{"name":"Goblin","user_id":1587614482908053531,"character_id":null,"npc":true,"hidden":false,"place":[6,3],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":0},"side":"NPCs","sheet":{"name":"Goblin","npc":true,"hidden":false,"notes":[],"counters":[],"items":[],"threshold":11,"skills":[],"moves":[],"defends_with":[]},"manual":false,"out":false,"counters":[],"conditions":[],"late_in":0}],"departed":[],"off_stage":[],"order":[],"conditions_on_all":[],"counters_on_all":[],"ticks":[{"key":1,"round":1,"roll_id":7,"acted":true,"ended":[]}],"last_key":3,"reversal":{"added":[],"ticked":[],"counters":[]}}}',1587614485332361310,NULL,1,NULL);
INSERT INTO "records" VALUES(7,1587614482908053530,7,1587614482908053530,1587614482908053532,'open',0,1587614482908053532,'roll','done',0,'{"version":2,"value":{"actor":{"name":"Ayla","user_id":1587614482908053532,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Climb","move":null,"rank":3,"threshold":12,"opposition":3,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[2,6,4],"extra":0,"removed":[]},"effect":null,"flags":[],"again":{"page":0,"form":[],"attempt":{"skill":"Climb","opposition":3,"target":null,"targets":[],"against":null,"dice":null,"advantage":0,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":null,"other_task":false,"effect":null,"ambush":false,"rank":null,"threshold":null,"secret":false},"character":null,"character_id":1,"figure":null,"reacting":false,"parent_id":null,"target_at":null,"result":null,"untrained":false,"target_untrained":false,"browsing":false},"in_scene":true,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[],"against":[],"ambush":false,"taken_by":[],"beats":null,"attacker":null}}',1587614485592408167,NULL,1,NULL);
CREATE TABLE records_mentions (
	row_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_records_mentions PRIMARY KEY (row_id, user_id), 
	CONSTRAINT fk_records_mentions_row_id FOREIGN KEY(row_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "records_mentions" VALUES(2,1587614482908053533);
INSERT INTO "records_mentions" VALUES(3,1587614482908053533);
INSERT INTO "records_mentions" VALUES(5,1587614482908053532);
INSERT INTO "records_mentions" VALUES(6,1587614482908053532);
INSERT INTO "records_mentions" VALUES(6,1587614482908053533);
CREATE TABLE scopes (
	id BIGINT NOT NULL, 
	dm BOOLEAN NOT NULL, 
	judge_role_id BIGINT, 
	left_at BIGINT, 
	CONSTRAINT pk_scopes PRIMARY KEY (id)
);
INSERT INTO "scopes" VALUES(1587614482903859225,0,NULL,NULL);
CREATE TABLE seats (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	character_id BIGINT NOT NULL, 
	turn BIGINT NOT NULL, term BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, user_id, game), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1587614482908053530,1587614482908053532,'legends',1,1,0);
INSERT INTO "seats" VALUES(1587614482908053530,1587614482908053533,'legends',2,1,0);
INSERT INTO "seats" VALUES(1587614482908053530,1587614482908053531,'marvel',4,1,1);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	scope_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	last_number BIGINT NOT NULL, term BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE
);
INSERT INTO "tables" VALUES(1587614482908053530,1587614482903859225,'{"version":1,"value":{"odds":true,"d10s":true,"fudging":false,"damage_per_health":3,"remind_after":0,"game":null,"words":{"skills":[],"highest_rank":null,"thresholds":null,"game":null,"proposed":false}}}',7,1);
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
CREATE INDEX ix_held_terms_user_id ON held_terms (user_id);
CREATE INDEX ix_hidden_npcs_character_id ON hidden_npcs (character_id);
CREATE INDEX ix_handouts_table_id ON handouts (table_id);
CREATE INDEX ix_adventures_scope_id ON adventures (scope_id);
CREATE INDEX ix_adventures_owner_id ON adventures (owner_id);
CREATE INDEX ix_adventure_places_adventure_id ON adventure_places (adventure_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('characters',4);
INSERT INTO "sqlite_sequence" VALUES('log',14);
INSERT INTO "sqlite_sequence" VALUES('drafts',24);
INSERT INTO "sqlite_sequence" VALUES('records',7);
COMMIT;
