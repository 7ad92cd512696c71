BEGIN TRANSACTION;
CREATE TABLE adventure_parts (
	adventure_id BIGINT NOT NULL, 
	"key" BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_adventure_parts PRIMARY KEY (adventure_id, "key"), 
	CONSTRAINT fk_adventure_parts_adventure_id FOREIGN KEY(adventure_id) REFERENCES adventures (id) ON DELETE CASCADE
);
INSERT INTO "adventure_parts" VALUES(1,1,'{"version":1,"value":{"title":"The Ford","blocks":[{"kind":"quote","text":"The water is high.","key":2,"npcs":[],"heroes":[]},{"kind":"commands","text":"/call skill:Climb opposition:2 who:Ayla","key":3,"npcs":[],"heroes":[]}],"level":1,"key":1}}');
INSERT INTO "adventure_parts" VALUES(2,1,'{"version":1,"value":{"title":"The Ford","blocks":[{"kind":"quote","text":"The water is high.","key":2,"npcs":[],"heroes":[]},{"kind":"commands","text":"/call skill:Climb opposition:2 who:Ayla","key":3,"npcs":[],"heroes":[]}],"level":1,"key":1}}');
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
INSERT INTO "adventure_places" VALUES(1587614453124300826,1,1,1798587183,'{"version":1,"value":{"part":1,"done":[2],"skipped":[],"turn":1,"last_run":{"step":2,"after_line":35,"last_line":36,"record_ids":[21]}}}');
INSERT INTO "adventure_places" VALUES(1587614459193458843,2,1,1798587183,'{"version":1,"value":{"part":1,"done":[2],"skipped":[],"turn":0,"last_run":null}}');
CREATE TABLE adventures (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	scope_id BIGINT NOT NULL, 
	owner_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	outline TEXT NOT NULL, 
	CONSTRAINT fk_adventures_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE
);
INSERT INTO "adventures" VALUES(1,1587614453124300825,1587614453124300827,'The Ford','{"version":1,"value":{"headings":[{"key":1,"title":"The Ford","steps":[2,3],"npcs":[],"heroes":[],"size":57}],"last_key":3}}');
INSERT INTO "adventures" VALUES(2,1587614459193458842,1587614453124300827,'The Ford','{"version":1,"value":{"headings":[{"key":1,"title":"The Ford","steps":[2,3],"npcs":[],"heroes":[],"size":57}],"last_key":3}}');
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
INSERT INTO "appearances" VALUES(1587614453124300826,3,0,1,1);
INSERT INTO "appearances" VALUES(1587614453124300826,5,0,1,1);
INSERT INTO "appearances" VALUES(1587614453124300826,1,0,1,1);
INSERT INTO "appearances" VALUES(1587614453124300826,2,0,1,-1);
INSERT INTO "appearances" VALUES(1587614453124300826,4,0,0,1);
INSERT INTO "appearances" VALUES(1587614459193458843,6,0,0,1);
INSERT INTO "appearances" VALUES(1587614459193458843,7,0,0,1);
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
INSERT INTO "awaited" VALUES(4,1587614453124300828,0,0,1798587182,NULL,0,1801179182,NULL);
INSERT INTO "awaited" VALUES(5,1587614453124300828,0,0,1798587182,NULL,0,1801179182,NULL);
INSERT INTO "awaited" VALUES(6,1587614453124300829,0,0,1798587182,NULL,0,1801179182,NULL);
INSERT INTO "awaited" VALUES(7,1587614453124300829,0,0,1798587182,NULL,0,1801179182,NULL);
INSERT INTO "awaited" VALUES(9,1587614453124300829,1,2,1798587182,NULL,0,1801179182,NULL);
INSERT INTO "awaited" VALUES(11,1587614453124300827,2,2,1798587182,NULL,0,1801179182,NULL);
INSERT INTO "awaited" VALUES(12,1587614453124300829,0,0,1798587182,NULL,0,1801179182,NULL);
INSERT INTO "awaited" VALUES(13,1587614453124300828,4,1,1798587182,NULL,0,1801179182,NULL);
INSERT INTO "awaited" VALUES(13,1587614453124300829,4,1,1798587182,NULL,0,1801179182,NULL);
INSERT INTO "awaited" VALUES(17,1587614453124300827,0,0,1798587183,NULL,0,1801179183,NULL);
INSERT INTO "awaited" VALUES(22,1587614453124300828,0,0,1798587183,NULL,0,1801179183,NULL);
INSERT INTO "awaited" VALUES(22,1587614453124300829,0,0,1798587183,NULL,0,1801179183,NULL);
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
INSERT INTO "characters" VALUES(1,1587614453124300825,1587614453124300828,'Ayla','Ayla','ayla','legends',0,'{"version":1,"value":{"name":"Ayla","npc":false,"hidden":false,"notes":[],"counters":[],"items":[{"name":"Torches","count":3}],"threshold":12,"skills":[{"name":"Climb","rank":3,"threshold":null},{"name":"Ranged","rank":3,"threshold":null},{"name":"Reflexes","rank":2,"threshold":null}],"moves":[{"name":"Longbow","skill":"Ranged","against":["Reflexes"],"effect":"HD","advantage":0,"disadvantage":0}],"defends_with":[]}}',2,'ayla',1);
INSERT INTO "characters" VALUES(2,1587614453124300825,1587614453124300829,'Bram','Bram','bram','legends',0,'{"version":1,"value":{"name":"Bram","npc":false,"hidden":false,"notes":[],"counters":[],"items":[],"threshold":12,"skills":[{"name":"Climb","rank":3,"threshold":null},{"name":"Ranged","rank":3,"threshold":null},{"name":"Reflexes","rank":2,"threshold":null}],"moves":[],"defends_with":[]}}',1,'bram',0);
INSERT INTO "characters" VALUES(3,1587614453124300825,1587614453124300828,'Ayla','Ayla’s “twin” 🏹','ayla''s"twin"🏹','legends',0,'{"version":1,"value":{"name":"Ayla’s “twin” 🏹","npc":false,"hidden":false,"notes":[],"counters":[],"items":[],"threshold":3,"skills":[{"name":"Swim","rank":1,"threshold":null}],"moves":[],"defends_with":[]}}',1,'ayla''s"twin"🏹',0);
INSERT INTO "characters" VALUES(4,1587614453124300825,1587614453124300827,'Judge','Wyrm','wyrm','legends',1,'{"version":1,"value":{"name":"Wyrm","npc":true,"hidden":true,"notes":[],"counters":[],"items":[],"threshold":17,"skills":[{"name":"Bite","rank":5,"threshold":null}],"moves":[],"defends_with":[]}}',1,'wyrm',0);
INSERT INTO "characters" VALUES(5,1587614453124300825,1587614453124300827,'Judge','Mae','mae','marvel',0,'{"version":1,"value":{"name":"Mae","npc":false,"hidden":false,"notes":[],"counters":[],"items":[],"health":20,"abilities":[],"actions":[{"name":"Ranged Combat","score":7,"ability":null}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]}}',1,'mae',0);
INSERT INTO "characters" VALUES(6,1587614459193458842,1587614453124300827,'Judge','Mae','mae','marvel',0,'{"version":1,"value":{"name":"Mae","npc":false,"hidden":false,"notes":[],"counters":[],"items":[],"health":20,"abilities":[],"actions":[{"name":"Ranged Combat","score":7,"ability":null}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}]}}',1,'mae',0);
INSERT INTO "characters" VALUES(7,1587614459193458842,1587614453124300827,'Judge','Wyrm','wyrm','legends',1,'{"version":1,"value":{"name":"Wyrm","npc":true,"hidden":true,"notes":[],"counters":[],"items":[],"threshold":17,"skills":[{"name":"Bite","rank":5,"threshold":null}],"moves":[],"defends_with":[]}}',1,'wyrm',0);
CREATE TABLE counters (
	table_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_counters PRIMARY KEY (table_id, character_id), 
	CONSTRAINT fk_counters_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_counters_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
);
INSERT INTO "counters" VALUES(1587614453124300826,1,'{"version":1,"value":{"items":[{"name":"Wounds","value":1,"most":9}]}}');
INSERT INTO "counters" VALUES(1587614453124300826,2,'{"version":1,"value":{"items":[{"name":"Wounds","value":1,"most":9}]}}');
INSERT INTO "counters" VALUES(1587614453124300826,4,'{"version":1,"value":{"items":[{"name":"Wounds","value":1,"most":9}]}}');
INSERT INTO "counters" VALUES(1587614459193458843,7,'{"version":1,"value":{"items":[{"name":"Wounds","value":1,"most":9}]}}');
CREATE TABLE drafts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	scope_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	step BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT fk_drafts_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(1,1587614453124300825,1587614453124300827,'Import',0,'{"version":1,"value":{"title":"Imported 1 sheet","lines":["Mae is now your active character at this table.","Added Mae."],"notices":[],"legends":[],"marvel":[],"at_stake":[],"new":0,"unsaid":[],"near_miss":null}}');
INSERT INTO "drafts" VALUES(2,1587614453124300825,1587614453124300829,'SheetDraft',0,'{"version":1,"value":{"text":"Name: Ines\nThreshold: 9\nSkills:\nSwim 40","character_id":null,"revision":0,"items":[]}}');
INSERT INTO "drafts" VALUES(3,1587614453124300825,1587614453124300827,'CallRequest',0,'{"version":1,"value":{"page":0,"form":[],"skill":"Clmb","opposition":1,"beat":null,"modifier":0,"who":"<@1587614453124300829>","task":null,"stakes":null,"advantage":0,"disadvantage":0,"secrecy":"blind","untrained":false}}');
CREATE TABLE drafts_mentions (
	row_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_drafts_mentions PRIMARY KEY (row_id, user_id), 
	CONSTRAINT fk_drafts_mentions_row_id FOREIGN KEY(row_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "drafts_mentions" VALUES(3,1587614453124300829);
CREATE TABLE facts (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_facts PRIMARY KEY (name)
);
INSERT INTO "facts" VALUES('schema','0007');
INSERT INTO "facts" VALUES('synced commands','663712e9d27987e2ad6b71f79698efcc06d324cc7c27d9a7748e267bd8265e4e');
INSERT INTO "facts" VALUES('pulse of shard 0','0');
INSERT INTO "facts" VALUES('bot user was in server 1587614459789050016','no');
INSERT INTO "facts" VALUES('bot user was in server 1587614453124300825','yes');
INSERT INTO "facts" VALUES('bot user was in server 1587614459193458842','yes');
CREATE TABLE handouts (
	record_id BIGINT NOT NULL, 
	table_id BIGINT NOT NULL, 
	picture BLOB NOT NULL, 
	CONSTRAINT pk_handouts PRIMARY KEY (record_id), 
	CONSTRAINT fk_handouts_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_handouts_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "handouts" VALUES(19,1587614453124300826,X'52494646760A000057454250565038580A000000100000007F00007F0000414C5048FC010000019015DB4E24404F42242001094840021290800324B4042420211290100999B51748E677226202703435565D5780D749F4CFD5A9A4379B4B456F5FFED0A50F393813591F4B76258BBED91CE9FAF2242788F575892E24D12FAB034D3F1E641C0DFD9CA36971E986520CABBAE94546D1A5DB723029B26E2CD9A022BA7737A7EBF6934C09AC074A3224899E59CD687AEC201368EAC12B1A10971E2DE5B8AAC75F74140D3590E34191D544C9C714512BFB21971ACA7440603555D27659D4DAB6595383076D44534D5E719B286A75D9A4AAE1176D40434DE7F8595C6ABC948F8AA8FDFD0BBAD4450EAF05562725BD9445FD6CAF747575D2239AEAEC8A0F92A8BFF50E35757984BF2451AFEB1F923ADE009078A60968EAFA04D83725A8F3E9BFFFFE05967301976F0B08BE1500D5B381DF9B5F83FE80347D5A05378B38D4713F4C6F56C2E3EACB457831B21F92F172F762125E4FCB03A9F8922EFB38E0E32CC6357C4FD3B215B16515B33A61D3C83649C6C6CDA241D83A2E6BA46077EAB6CC8003B318D270260D2B38E2D82226749C1CE6792BE1F076DA201C1FF924C9B090FA3933C0C8B4CE900A3B699CC011A666D9AEC1DA30F75A090657D9A8134C8EBC8B6498DDF61804C3D3FA4E2A6CA7EB2B0E303FCB270D1ED2788F239CACF25227B819F80D4970B53D1B046723DF930C7FE9BAC3012EB7BF0D82D369FEB60A8E065650382054080000702A009D012A800080003E51208C4423A22118F91E6C380504B40064E109AF6F2BBF3BF92DED3F5EFEBDF897F26FA6BCFDFAADF384E77CC13F497FDA7F51EB7DE613F727D667CE67D403FB0F5217A17F83B7C1EFED5FED87B3766B47F8DEDCF215D65BB7E762BB556EED11B64E3F8930BC790FF5FC8C5199EC3157EBA5C09BF2C70F4FE25CE433E1C0DD3D3459BF480BEA7721BEAC51B92CBE61FC27388E9656E575A95D42953521FB6456B7E8651A22200D5690E0160BF4DB29E8BC21BFCD89EA90E0FA656F293F69D274F11DA2B5EF650284167A69F612944027C1F889D2DDEC4D389BE394EB0BC307044B4AF9BC4857CA13D4B8818C6391119B7311FEC20FDFC74214E6869763D5C7C930621F8603EFEC02C3BDB2295C623ADD53C1A9BC377DD6314C5F086FB4DDA364F718F18F17C0D450757604DC09493E880A65A3BCB4CE3F1407DF6B194EC0F1B23587C790B982592AFED4E00AD144D0A80000FEFE7C940786DC3E5FB6BF528D07C8952C5F68A185D7B6732F0528E9335A5B176F9AFA17300D5D769D84A36675FFAE1A067B1F3811CDF1A9537252345E6E5F28E58FFD098E608F5666B6FEBCF9A3A8B8AF0986F27A9FA0D8149D6FF2E4E641E4574A76BD9D3B59190A394B04AD6829F6B6EFF106E1A74322FB0342A45A63972CA00327F4A8458D7226C8457174A9CACC16B9A3EEB56CE86F84F1C4D299CB5D0DB99E4441EC3C8B9465A6D2C3033A0C97832442C9199B5BCE59CEA690F7BEBA9BD74CC72016F583742D62CEB576A0A346C380F806D5AAF077218F295C611E54F6D20E47930EE922A78C1C55D41C7B2B0B92014AE9D9C5D1AF10D6F41990ED9A691C4F143BB673908F0A116764FE51E99D617B7EE7B3442CB3973265B00914459C76A25819C253BA554A1B67AE3372324D8D698EAB15D74BD6BD928A43E9F1E55369F658F1A73C85314626E3C2CB4DE59C9533AEDF5505C8A88EF3AA689748CA81295E66091E89911FBE633AA8EC745E73B607C6E77ED96B1EF0A92A6076C391F0A8E6D1862FFFE76F3FFA01A9A891CF35EADA92DBFC2014CE1F90205E4C2CBD76F41B728EF64E0D15E903B9671B4335EA9452D9A16FEEC533F347B3312FB2E219FA8780C4E531078DDC257852CF5EDAFFAEF3289AF2FD53C05DE5C3118E1BA5971B55F200A8D52F9E8227042ABFCD8F3C325A4ADCE0EDCD7702380F2306C1DD0F2E0AE411C0BF7FCEB79AD5A1F3961803311C0E322AFEF43DAE6EA412A5A2A53B124107A2DBC10EAB3413866A385D7C534842BE99DF4DB567895E659CF7FFD5BA587E572C78B545E04F5EF1082E849ECAD7624136AF1EBC0C566AF2D89301D1DEB645B6D2E61BA5CCD9684D29BAC4094A82637D7A9F684C7FC9B21BA8F9E7CFA56A4E2E78327678B79DB487B1C908DC9379812AB8C8A0805571914F09F5DDE7B9034677A223EF9A07DF578B6005FE70D04E18531CA2FAD21DC282FBD37628699F300FF0E7DB60555CCF82F91ACFFCCAFFD967A2C725ADD82B8815550BF64CD8AEC4A1FFECD11A1B791DCD006D5EC642BBD5C7FEFD73498B495A69AEDC896BA3889EA7FAB867AC288DB9144C0DA97F6AFB8FACBBDDE79B29A74175F7432C2DF9E3FC66BB6B62D8D43E54913A52FD2FB6ED087DE71AD28EC025AD32EA8A38943EDA9B2A6D6C88399E18276BF7D87B51910A9DB8CD3A41B88068DD3A498BAF70BB53AFEFAA29F373AC9C09664974269EF5A07A837BB01655BF466ACCB668F6AB54C845334996933D6845E3309352B3D693197F5299A2FE6243E956730496561299288511BAE0C4E86421E3B8A58D1F260002810A620B1C3E5A6B700827BAD0B71F5E34F7A3B2468B041CF8D2B8F2BCBCB03058132DF9D7A0935A3A4A215A7F8C77493B8D0CA7BAA3B5205C00C86560C0D59B4B667FB6FF1FCD3B0EF83C548575D4B608309A07DF85BBDFEB39315BF55DE9E2615A85FD9681C0BC26557AA5B6E579D853A14D799CB6FCB1EE57B718FA342624868FD58CFD970935E31299621ABB0733740E33127F0B1B8ED2156A6F0B0D841D363C1697E43B12704F85C088DC971D8E7514CC66F2774DA806A7F34724762DE5FA2522FE743BB2DC391EA65E21CD43D358D0DDD93EFF7FDBF93CF19F747B71E822C81A716EDA356327DB664205EF2EBCD3D99207294AC954C46A6F558E227CCEE89D13F5BAE3C169E27E18AE692D81FF3B6977695FF5A6C67722926C87717D45CE2E6D2EAE789D4C1A26BCBE194EFF387BF7FB44300D032F31D7E27F96C6AECE9D3B6FCDFF04BBCA6A8AB99280B79412883CA30861EE0EACF1774DCE9C8864BE7CCEDA9AEED65E493821D47B0FF267626F460B7EDFFEFA064EDC86A2EC2A3A84D1C4703EC6FF25179F29CF3DFE6C427AEC830A900283BC153605180E3FF17F695FCAEBB8258425A24B4DB0143587BC4C3A50AE1FDD3F0DBC0611E657602A1762F8230944B82BF917DD367C08484A7CE685FCA95EED620898837A54AAA473490C2A6C9DB617344FFF365F072C62FC27BDF5BDCE4535EBA38D2294F87D4B725C283182E9D3EB7E2453E1F243BFA278FA20E77764C6CB856773011704A2CE2B09423AA3F7C807C7E4B41B9A431FA8B0D3B9223A28CC942FB0ECCDCB66779FFBF0B641C78929FDA61C4F66027DF30EDE73673B5899FAF398C520E5814D9747B7E8E49809875E3C90C389D23C29AC59FAC4B8A8FCF1EC62ACA2E4B4CED50E8421675CB337B30B3299F1DDED52B7F36B8F8A688B0A73E730B527C5014C0E3FD19A649C87108E64D972DFCE1A93AB9316BE70FC5695E082066C81AFCA4F4ED3E8C392632EBFDCE800007DAC34750940498358DD9133F174B566F2EB043DA9E8570F1F32919596E2BBEE567AFCF0FB3E68319056E23106A73B8BEF9EF8437DADA5803AC0F231D4B242C3A333E065388EA59716BB2DAFD50211A5BEB3E8C1AD6DC24F9DD97B71CD1355D8E1A62CC36FF43CEA7D5B715DAC2DED32125F161621C2230251FB4CC1D165C00000');
CREATE TABLE held_terms (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	terms TEXT NOT NULL, 
	CONSTRAINT pk_held_terms PRIMARY KEY (table_id, user_id), 
	CONSTRAINT fk_held_terms_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "held_terms" VALUES(1587614453124300826,1587614453124300827,'[1]');
INSERT INTO "held_terms" VALUES(1587614459193458843,1587614453124300827,'[1]');
INSERT INTO "held_terms" VALUES(1587614459789050017,1587614453124300827,'[1]');
CREATE TABLE hidden_npcs (
	table_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	CONSTRAINT pk_hidden_npcs PRIMARY KEY (table_id, character_id), 
	CONSTRAINT fk_hidden_npcs_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_hidden_npcs_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
);
INSERT INTO "hidden_npcs" VALUES(1587614453124300826,4);
CREATE TABLE judges (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_judges PRIMARY KEY (table_id, user_id), 
	CONSTRAINT fk_judges_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "judges" VALUES(1587614453124300826,1587614453124300827);
INSERT INTO "judges" VALUES(1587614459193458843,1587614453124300827);
INSERT INTO "judges" VALUES(1587614459789050017,1587614453124300827);
CREATE TABLE last_choices (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	actor TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_last_choices PRIMARY KEY (table_id, user_id, actor), 
	CONSTRAINT fk_last_choices_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "last_choices" VALUES(1587614453124300826,1587614453124300828,'c1','{"version":1,"value":{"plans":[{"skill":"Longbow","targets":[],"named":null,"against":null,"opposition":null,"effect":null,"weapon":null}],"best_keep":true,"rolls":1}}');
INSERT INTO "last_choices" VALUES(1587614453124300826,1587614453124300827,'mob goblinmob','{"version":1,"value":{"plans":[{"skill":"Melee","targets":["se9f37a3a"],"named":null,"against":"Reflexes","opposition":null,"effect":null,"weapon":null}],"best_keep":true,"rolls":1}}');
CREATE TABLE links (
	channel_id BIGINT NOT NULL, 
	table_id BIGINT NOT NULL, 
	active BOOLEAN NOT NULL, 
	CONSTRAINT pk_links PRIMARY KEY (channel_id, table_id), 
	CONSTRAINT fk_links_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES(1587614458971160722,1587614453124300826,1);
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
INSERT INTO "locks" VALUES(1,1587614453124300826,1,3,'open',0,1587614453124300828,'Ayla’s “twin” 🏹','Swim','swim','Cross the moat',1,0,1);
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
INSERT INTO "log" VALUES(1,1587614453124300826,1798587182,'sheet',1587614453124300826,1587614453124300828,'Ayla','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,0,'sheet saved','{"version":1,"value":{"done":{"deed":"sheet.adds","people":[["who",[{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[]},"differences":[{"label":"Threshold 12","before":null,"after":null},{"label":"Climb 3","before":null,"after":null},{"label":"Ranged 3","before":null,"after":null},{"label":"Reflexes 2","before":null,"after":null}],"ranks":[],"continued":false}}');
INSERT INTO "log" VALUES(2,1587614453124300826,1798587182,'sheet',1587614453124300826,1587614453124300829,'Bram','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,0,'sheet saved','{"version":1,"value":{"done":{"deed":"sheet.adds","people":[["who",[{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[]},"differences":[{"label":"Threshold 12","before":null,"after":null},{"label":"Climb 3","before":null,"after":null},{"label":"Ranged 3","before":null,"after":null},{"label":"Reflexes 2","before":null,"after":null}],"ranks":[],"continued":false}}');
INSERT INTO "log" VALUES(3,1587614453124300826,1798587182,'ruling',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,0,'judge.claims','{"version":1,"value":{"deed":"judge.claims","people":[],"words":[]}}');
INSERT INTO "log" VALUES(4,1587614453124300826,1798587182,'sheet',1587614453124300826,1587614453124300828,'Ayla','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,1,'sheet saved','{"version":1,"value":{"done":{"deed":"sheet.adds","people":[["who",[{"name":"Ayla’s “twin” 🏹","user_id":1587614453124300828,"character_id":3,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[]},"differences":[{"label":"Threshold 3","before":null,"after":null},{"label":"Swim 1","before":null,"after":null}],"ranks":[],"continued":false}}');
INSERT INTO "log" VALUES(5,1587614453124300826,1798587182,'roll',1587614453124300826,1587614453124300828,'Ayla','open',0,1587614453124300828,NULL,'',NULL,1,1,'[[6,2],[6,4],[6,4],[6,5],[6,4],[6,5]]',0,NULL,NULL,NULL,NULL,0,1,'rolled','{"version":1,"value":{"roll":{"actor":{"name":"Ayla’s “twin” 🏹","user_id":1587614453124300828,"character_id":3,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Swim","move":null,"rank":1,"threshold":3,"opposition":6,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[2,4,4,5,4,5],"extra":0,"removed":[]},"effect":null,"flags":[],"again":null,"in_scene":false,"secret_round":null,"called":false,"joined":false,"task":"Cross the moat","lock_rank":1,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[],"against":[],"ambush":false,"taken_by":[],"beats":null,"attacker":null},"thrown":true}}');
INSERT INTO "log" VALUES(6,1587614453124300826,1798587182,'roll',1587614453124300826,1587614453124300828,'Ayla','open',0,1587614453124300828,NULL,'',NULL,2,2,'[[6,6],[6,4],[6,3],[6,5]]',0,NULL,NULL,NULL,NULL,0,1,'dice thrown','{"version":1,"value":{"throw":{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false,"term":0,"revealed":false,"deleted":false,"number":0},"expression":"4d6kh3 + 2","comment":"","results":[{"working":[{"text":"(","sides":null,"removed":false},{"text":"6","sides":6,"removed":false},{"text":" ","sides":null,"removed":false},{"text":"4","sides":6,"removed":false},{"text":" ","sides":null,"removed":false},{"text":"3","sides":6,"removed":true},{"text":" ","sides":null,"removed":false},{"text":"5","sides":6,"removed":false},{"text":")","sides":null,"removed":false},{"text":" + ","sides":null,"removed":false},{"text":"2","sides":null,"removed":false}],"total":"17","reading":"sum","name":""}],"notes":["Keeps the highest 3."],"working":[],"total":""},"game_dice":[[6,6],[6,4],[6,3],[6,5]]}}');
INSERT INTO "log" VALUES(7,1587614453124300826,1798587182,'sheet',1587614453124300826,1587614453124300827,'Judge','personal',0,1587614453124300827,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,1,'sheet saved','{"version":1,"value":{"done":{"deed":"sheet.adds_npc","people":[["who",[{"name":"Wyrm","user_id":1587614453124300827,"character_id":4,"npc":true,"hidden":true,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[]},"differences":[{"label":"Threshold 17","before":null,"after":null},{"label":"Bite 5","before":null,"after":null}],"ranks":[],"continued":false}}');
INSERT INTO "log" VALUES(8,1587614453124300826,1798587182,'sheet',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,1,'sheet saved','{"version":1,"value":{"done":{"deed":"sheet.adds","people":[["who",[{"name":"Mae","user_id":1587614453124300827,"character_id":5,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[]},"differences":[{"label":"Health 20","before":null,"after":null},{"label":"Ranged Combat 7","before":null,"after":null},{"label":"Pistol +3 (Ranged Combat)","before":null,"after":null}],"ranks":[],"continued":false}}');
INSERT INTO "log" VALUES(9,1587614453124300826,1798587182,'roll',1587614453124300826,1587614453124300827,'Judge','open',0,1587614453124300827,NULL,'',NULL,3,3,'[[10,5]]',0,NULL,NULL,NULL,NULL,0,1,'acted','{"version":1,"value":{"attempt":{"actor":{"name":"Mae","user_id":1587614453124300827,"character_id":5,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"action":"Ranged Combat","roll":{"face":5,"score":7,"modifier":0,"beat":10},"modifiers":[],"flags":[],"called":false,"scene_round":null}}}');
INSERT INTO "log" VALUES(10,1587614453124300826,1798587182,'roll',1587614453124300826,1587614453124300828,'Ayla','open',0,1587614453124300828,NULL,'',NULL,5,5,'[[6,3],[6,1],[6,3],[6,4],[6,3],[6,2],[6,1],[6,2],[6,3]]',0,NULL,NULL,NULL,NULL,0,1,'rolled','{"version":1,"value":{"roll":{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Climb","move":null,"rank":3,"threshold":12,"opposition":3,"binding":false,"advantage":6,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[3,1,3,4,3,2,1,2,3],"extra":6,"removed":[]},"effect":null,"flags":[],"again":null,"in_scene":false,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[],"against":[],"ambush":false,"taken_by":[],"beats":null,"attacker":null},"thrown":true}}');
INSERT INTO "log" VALUES(11,1587614453124300826,1798587182,'roll',1587614453124300826,1587614453124300828,'Ayla','open',0,1587614453124300828,NULL,'',NULL,6,6,'[[6,4],[6,2]]',0,NULL,NULL,NULL,NULL,0,1,'rolled','{"version":1,"value":{"roll":{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Ranged","move":null,"rank":3,"threshold":12,"opposition":2,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[4,2],"extra":0,"removed":[]},"effect":null,"flags":[],"again":null,"in_scene":false,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[{"actor":{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"defences":[],"unanswerable":null,"counter":null,"lowers":false,"applied":null,"in_play":false,"out":false}],"against":["Reflexes"],"ambush":false,"taken_by":[],"beats":null,"attacker":null},"thrown":true}}');
INSERT INTO "log" VALUES(12,1587614453124300826,1798587182,'ruling',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,7,7,'[]',0,NULL,NULL,NULL,NULL,0,1,'called','{"version":1,"value":{"call":{"skill":"Climb","opposition":3,"game":"legends","modifier":0,"invited":[{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}],"task":null,"stakes":"A long fall","advantage":0,"disadvantage":0,"excused":[],"passed_over":[],"in_scene":false}}}');
INSERT INTO "log" VALUES(13,1587614453124300826,1798587182,'roll',1587614453124300826,1587614453124300828,'Ayla','secret',0,1587614453124300828,NULL,'',NULL,8,8,'[[6,3],[6,1],[6,5]]',0,NULL,NULL,NULL,NULL,0,1,'rolled','{"version":1,"value":{"roll":{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Climb","move":null,"rank":3,"threshold":12,"opposition":3,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[3,1,5],"extra":0,"removed":[]},"effect":null,"flags":[],"again":null,"in_scene":false,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[],"against":[],"ambush":false,"taken_by":[],"beats":null,"attacker":null},"thrown":true}}');
INSERT INTO "log" VALUES(14,1587614453124300826,1798587182,'contest',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,9,9,'[]',0,NULL,NULL,NULL,NULL,0,1,'contest.starts','{"version":1,"value":{"deed":"contest.starts","people":[["who",[{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]],["sides",[{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[["skill","Climb"],["length",10],["margin","1"]]}}');
INSERT INTO "log" VALUES(15,1587614453124300826,1798587182,'contest',1587614453124300826,1587614453124300829,'Bram','open',0,NULL,NULL,'',NULL,9,9,'[[6,3],[6,3],[6,6],[6,5],[6,3],[6,2]]',0,'[["contest", "{\"version\":1,\"value\":{\"parties\":[{\"actor\":{\"name\":\"Ayla\",\"user_id\":1587614453124300828,\"character_id\":1,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"skill\":\"Climb\",\"side\":{\"rank\":3,\"threshold\":12,\"advantage\":0,\"disadvantage\":0},\"automatic\":false,\"pool\":{\"faces\":[3,3,6],\"extra\":0,\"removed\":[]},\"by_judge\":false,\"rolled_under\":\"\",\"conditions\":[],\"waived\":[],\"added\":0},{\"actor\":{\"name\":\"Bram\",\"user_id\":1587614453124300829,\"character_id\":2,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"skill\":\"Climb\",\"side\":{\"rank\":3,\"threshold\":12,\"advantage\":0,\"disadvantage\":0},\"automatic\":false,\"pool\":{\"faces\":[5,3,2],\"extra\":0,\"removed\":[]},\"by_judge\":false,\"rolled_under\":\"\",\"conditions\":[],\"waived\":[],\"added\":0}],\"length\":10,\"margin\":1,\"goal\":null,\"standing\":{\"victories\":[0,0],\"disadvantages\":[0,0],\"red\":null},\"played\":0,\"latest\":[{\"number\":1,\"pools\":[{\"faces\":[3,3,6],\"extra\":0,\"removed\":[]},{\"faces\":[5,3,2],\"extra\":0,\"removed\":[]}],\"ruling\":{\"verdict\":\"disadvantage\",\"ahead\":0,\"standing\":{\"victories\":[0,0],\"disadvantages\":[0,1],\"red\":1}},\"by_judge\":[false,false],\"notes\":[\"\",\"\"]}],\"conceded\":null,\"flags\":[],\"in_scene\":false,\"midway\":false}}"], ["contest", "{\"version\":1,\"value\":{\"parties\":[{\"actor\":{\"name\":\"Ayla\",\"user_id\":1587614453124300828,\"character_id\":1,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"skill\":\"Climb\",\"side\":{\"rank\":3,\"threshold\":12,\"advantage\":0,\"disadvantage\":0},\"automatic\":false,\"pool\":null,\"by_judge\":false,\"rolled_under\":\"\",\"conditions\":[],\"waived\":[],\"added\":0},{\"actor\":{\"name\":\"Bram\",\"user_id\":1587614453124300829,\"character_id\":2,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"skill\":\"Climb\",\"side\":{\"rank\":3,\"threshold\":12,\"advantage\":0,\"disadvantage\":0},\"automatic\":false,\"pool\":null,\"by_judge\":false,\"rolled_under\":\"\",\"conditions\":[],\"waived\":[],\"added\":0}],\"length\":10,\"margin\":1,\"goal\":null,\"standing\":{\"victories\":[0,0],\"disadvantages\":[0,1],\"red\":1},\"played\":1,\"latest\":[{\"number\":1,\"pools\":[{\"faces\":[3,3,6],\"extra\":0,\"removed\":[]},{\"faces\":[5,3,2],\"extra\":0,\"removed\":[]}],\"ruling\":{\"verdict\":\"disadvantage\",\"ahead\":0,\"standing\":{\"victories\":[0,0],\"disadvantages\":[0,1],\"red\":1}},\"by_judge\":[false,false],\"notes\":[\"\",\"\"]}],\"conceded\":null,\"flags\":[],\"in_scene\":false,\"midway\":false}}"]]','exchanged',1587614455137566791,NULL,0,1,'exchanged','{"version":1,"value":{"record":9,"actors":[{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}],"thresholds":[12,12],"exchange":{"number":1,"pools":[{"faces":[3,3,6],"extra":0,"removed":[]},{"faces":[5,3,2],"extra":0,"removed":[]}],"ruling":{"verdict":"disadvantage","ahead":0,"standing":{"victories":[0,0],"disadvantages":[0,1],"red":1}},"by_judge":[false,false],"notes":["",""]},"goal":null,"winner":null,"cause":null,"first":1}}');
INSERT INTO "log" VALUES(16,1587614453124300826,1798587182,'ruling',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,10,10,'[]',0,'[null, null, ["wound change", "{\"version\":1,\"value\":{\"character_id\":5,\"before\":0,\"after\":2}}"]]',NULL,NULL,NULL,0,1,'health changed','{"version":1,"value":{"actor":{"name":"Mae","user_id":1587614453124300827,"character_id":5,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"old":20,"new":18,"victory":null,"on_the_sheet":false}}');
INSERT INTO "log" VALUES(17,1587614453124300826,1798587182,'fight',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,11,11,'[]',0,NULL,NULL,NULL,NULL,0,1,'fight.starts','{"version":1,"value":{"deed":"fight.starts","people":[],"words":[]}}');
INSERT INTO "log" VALUES(18,1587614453124300826,1798587182,'fight',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,11,11,'[]',0,'[["fight", "{\"version\":2,\"value\":{\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"solo\":false,\"combatants\":[],\"played\":0,\"latest\":[],\"pending\":[],\"previewers\":[],\"flags\":[],\"departures\":[],\"decided\":false}}"], ["fight", "{\"version\":2,\"value\":{\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"solo\":false,\"combatants\":[{\"key\":1,\"actor\":{\"name\":\"Mae\",\"user_id\":1587614453124300827,\"character_id\":5,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"Players\",\"kit\":{\"tactics\":[{\"name\":\"Ranged Combat\",\"pool\":7}],\"modifiers\":[],\"weapons\":[{\"name\":\"Pistol\",\"bonus\":3,\"action\":\"Ranged Combat\",\"multiplier\":1}],\"conditions\":[]},\"health\":18,\"full_health\":20,\"revision\":1,\"tracked\":true,\"default_action\":null,\"automatic\":false,\"fudgeable\":false,\"plan\":null,\"last\":null,\"lost_target\":false}],\"played\":0,\"latest\":[],\"pending\":[],\"previewers\":[],\"flags\":[],\"departures\":[],\"decided\":false}}"]]','fight.brings',1587614455355670607,NULL,0,1,'fight.brings','{"version":1,"value":{"deed":"fight.brings","people":[["who",[{"name":"Mae","user_id":1587614453124300827,"character_id":5,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[["side","Players"],["flags",""]]}}');
INSERT INTO "log" VALUES(19,1587614453124300826,1798587182,'fight',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,11,11,'[]',0,'[["fight", "{\"version\":2,\"value\":{\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"solo\":false,\"combatants\":[{\"key\":1,\"actor\":{\"name\":\"Mae\",\"user_id\":1587614453124300827,\"character_id\":5,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"Players\",\"kit\":{\"tactics\":[{\"name\":\"Ranged Combat\",\"pool\":7}],\"modifiers\":[],\"weapons\":[{\"name\":\"Pistol\",\"bonus\":3,\"action\":\"Ranged Combat\",\"multiplier\":1}],\"conditions\":[]},\"health\":18,\"full_health\":20,\"revision\":1,\"tracked\":true,\"default_action\":null,\"automatic\":false,\"fudgeable\":false,\"plan\":null,\"last\":null,\"lost_target\":false}],\"played\":0,\"latest\":[],\"pending\":[],\"previewers\":[],\"flags\":[],\"departures\":[],\"decided\":false}}"], ["fight", "{\"version\":2,\"value\":{\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"solo\":false,\"combatants\":[{\"key\":1,\"actor\":{\"name\":\"Mae\",\"user_id\":1587614453124300827,\"character_id\":5,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"Players\",\"kit\":{\"tactics\":[{\"name\":\"Ranged Combat\",\"pool\":7}],\"modifiers\":[],\"weapons\":[{\"name\":\"Pistol\",\"bonus\":3,\"action\":\"Ranged Combat\",\"multiplier\":1}],\"conditions\":[]},\"health\":18,\"full_health\":20,\"revision\":1,\"tracked\":true,\"default_action\":null,\"automatic\":false,\"fudgeable\":false,\"plan\":null,\"last\":null,\"lost_target\":false},{\"key\":2,\"actor\":{\"name\":\"Thug 1\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":1},\"side\":\"NPCs\",\"kit\":{\"tactics\":[{\"name\":\"Combat\",\"pool\":12}],\"modifiers\":[],\"weapons\":[],\"conditions\":[]},\"health\":20,\"full_health\":20,\"revision\":0,\"tracked\":false,\"default_action\":null,\"automatic\":true,\"fudgeable\":true,\"plan\":null,\"last\":null,\"lost_target\":false},{\"key\":3,\"actor\":{\"name\":\"Thug 2\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":2},\"side\":\"NPCs\",\"kit\":{\"tactics\":[{\"name\":\"Combat\",\"pool\":12}],\"modifiers\":[],\"weapons\":[],\"conditions\":[]},\"health\":20,\"full_health\":20,\"revision\":0,\"tracked\":false,\"default_action\":null,\"automatic\":true,\"fudgeable\":true,\"plan\":null,\"last\":null,\"lost_target\":false}],\"played\":0,\"latest\":[],\"pending\":[],\"previewers\":[],\"flags\":[],\"departures\":[],\"decided\":false}}"]]','fight.brings',1587614455418585169,NULL,0,1,'fight.brings','{"version":1,"value":{"deed":"fight.brings","people":[["who",[{"name":"Thug 1","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":null,"portrait":false,"term":1,"revealed":false,"deleted":false,"number":1},{"name":"Thug 2","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":null,"portrait":false,"term":1,"revealed":false,"deleted":false,"number":2}]]],"words":[["side","NPCs"],["flags",""]]}}');
INSERT INTO "log" VALUES(20,1587614453124300826,1798587182,'ruling',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,11,11,'[]',0,'[["fight", "{\"version\":2,\"value\":{\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"solo\":false,\"combatants\":[{\"key\":1,\"actor\":{\"name\":\"Mae\",\"user_id\":1587614453124300827,\"character_id\":5,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"Players\",\"kit\":{\"tactics\":[{\"name\":\"Ranged Combat\",\"pool\":7}],\"modifiers\":[],\"weapons\":[{\"name\":\"Pistol\",\"bonus\":3,\"action\":\"Ranged Combat\",\"multiplier\":1}],\"conditions\":[]},\"health\":18,\"full_health\":20,\"revision\":1,\"tracked\":true,\"default_action\":null,\"automatic\":false,\"fudgeable\":false,\"plan\":null,\"last\":null,\"lost_target\":false},{\"key\":2,\"actor\":{\"name\":\"Thug 1\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":1},\"side\":\"NPCs\",\"kit\":{\"tactics\":[{\"name\":\"Combat\",\"pool\":12}],\"modifiers\":[],\"weapons\":[],\"conditions\":[]},\"health\":20,\"full_health\":20,\"revision\":0,\"tracked\":false,\"default_action\":null,\"automatic\":true,\"fudgeable\":true,\"plan\":null,\"last\":null,\"lost_target\":false},{\"key\":3,\"actor\":{\"name\":\"Thug 2\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":2},\"side\":\"NPCs\",\"kit\":{\"tactics\":[{\"name\":\"Combat\",\"pool\":12}],\"modifiers\":[],\"weapons\":[],\"conditions\":[]},\"health\":20,\"full_health\":20,\"revision\":0,\"tracked\":false,\"default_action\":null,\"automatic\":true,\"fudgeable\":true,\"plan\":null,\"last\":null,\"lost_target\":false}],\"played\":0,\"latest\":[],\"pending\":[],\"previewers\":[],\"flags\":[],\"departures\":[],\"decided\":false}}"], ["fight", "{\"version\":2,\"value\":{\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"solo\":false,\"combatants\":[{\"key\":1,\"actor\":{\"name\":\"Mae\",\"user_id\":1587614453124300827,\"character_id\":5,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"Players\",\"kit\":{\"tactics\":[{\"name\":\"Ranged Combat\",\"pool\":7}],\"modifiers\":[],\"weapons\":[{\"name\":\"Pistol\",\"bonus\":3,\"action\":\"Ranged Combat\",\"multiplier\":1}],\"conditions\":[]},\"health\":17,\"full_health\":20,\"revision\":1,\"tracked\":true,\"default_action\":null,\"automatic\":false,\"fudgeable\":false,\"plan\":null,\"last\":null,\"lost_target\":false},{\"key\":2,\"actor\":{\"name\":\"Thug 1\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":1},\"side\":\"NPCs\",\"kit\":{\"tactics\":[{\"name\":\"Combat\",\"pool\":12}],\"modifiers\":[],\"weapons\":[],\"conditions\":[]},\"health\":20,\"full_health\":20,\"revision\":0,\"tracked\":false,\"default_action\":null,\"automatic\":true,\"fudgeable\":true,\"plan\":null,\"last\":null,\"lost_target\":false},{\"key\":3,\"actor\":{\"name\":\"Thug 2\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":2},\"side\":\"NPCs\",\"kit\":{\"tactics\":[{\"name\":\"Combat\",\"pool\":12}],\"modifiers\":[],\"weapons\":[],\"conditions\":[]},\"health\":20,\"full_health\":20,\"revision\":0,\"tracked\":false,\"default_action\":null,\"automatic\":true,\"fudgeable\":true,\"plan\":null,\"last\":null,\"lost_target\":false}],\"played\":0,\"latest\":[],\"pending\":[],\"previewers\":[],\"flags\":[],\"departures\":[],\"decided\":false}}"], ["wound change", "{\"version\":1,\"value\":{\"character_id\":5,\"before\":2,\"after\":3}}"]]','health changed',1587614455460528211,NULL,0,1,'health changed','{"version":1,"value":{"actor":{"name":"Mae","user_id":1587614453124300827,"character_id":5,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"old":18,"new":17,"victory":null,"on_the_sheet":false}}');
INSERT INTO "log" VALUES(21,1587614453124300826,1798587182,'fight',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,11,11,'[[10,2],[10,10],[6,6],[10,4],[10,4],[6,3],[10,7],[10,1]]',0,'[["fight", "{\"version\":2,\"value\":{\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"solo\":false,\"combatants\":[{\"key\":1,\"actor\":{\"name\":\"Mae\",\"user_id\":1587614453124300827,\"character_id\":5,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"Players\",\"kit\":{\"tactics\":[{\"name\":\"Ranged Combat\",\"pool\":7}],\"modifiers\":[],\"weapons\":[{\"name\":\"Pistol\",\"bonus\":3,\"action\":\"Ranged Combat\",\"multiplier\":1}],\"conditions\":[]},\"health\":17,\"full_health\":20,\"revision\":1,\"tracked\":true,\"default_action\":null,\"automatic\":false,\"fudgeable\":false,\"plan\":null,\"last\":null,\"lost_target\":false},{\"key\":2,\"actor\":{\"name\":\"Thug 1\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":1},\"side\":\"NPCs\",\"kit\":{\"tactics\":[{\"name\":\"Combat\",\"pool\":12}],\"modifiers\":[],\"weapons\":[],\"conditions\":[]},\"health\":20,\"full_health\":20,\"revision\":0,\"tracked\":false,\"default_action\":null,\"automatic\":true,\"fudgeable\":true,\"plan\":null,\"last\":null,\"lost_target\":false},{\"key\":3,\"actor\":{\"name\":\"Thug 2\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":2},\"side\":\"NPCs\",\"kit\":{\"tactics\":[{\"name\":\"Combat\",\"pool\":12}],\"modifiers\":[],\"weapons\":[],\"conditions\":[]},\"health\":20,\"full_health\":20,\"revision\":0,\"tracked\":false,\"default_action\":null,\"automatic\":true,\"fudgeable\":true,\"plan\":null,\"last\":null,\"lost_target\":false}],\"played\":0,\"latest\":[{\"number\":1,\"moves\":[{\"key\":1,\"plan\":{\"action\":\"Ranged Combat\",\"weapon\":\"Pistol\",\"declaration\":{\"pool\":7,\"offense\":6,\"offense_bonus\":3,\"defense_bonus\":0,\"target\":2,\"multiplier\":1},\"typed\":[0,0],\"by_judge\":false,\"d6\":null,\"absent\":false},\"faces\":{\"offense\":2,\"defense\":10},\"rolled\":{\"offense\":2,\"defense\":10}},{\"key\":2,\"plan\":{\"action\":\"Combat\",\"weapon\":null,\"declaration\":{\"pool\":12,\"offense\":10,\"offense_bonus\":0,\"defense_bonus\":0,\"target\":1,\"multiplier\":1},\"typed\":[0,0],\"by_judge\":false,\"d6\":6,\"absent\":false},\"faces\":{\"offense\":4,\"defense\":4},\"rolled\":{\"offense\":4,\"defense\":4}},{\"key\":3,\"plan\":{\"action\":\"Combat\",\"weapon\":null,\"declaration\":{\"pool\":12,\"offense\":5,\"offense_bonus\":0,\"defense_bonus\":0,\"target\":1,\"multiplier\":1},\"typed\":[0,0],\"by_judge\":false,\"d6\":3,\"absent\":false},\"faces\":{\"offense\":7,\"defense\":1},\"rolled\":{\"offense\":7,\"defense\":1}}],\"attacks\":[{\"attacker\":1,\"target\":2,\"offense\":11,\"defense\":6,\"damage\":5,\"health_cost\":2},{\"attacker\":2,\"target\":1,\"offense\":14,\"defense\":11,\"damage\":3,\"health_cost\":1},{\"attacker\":3,\"target\":1,\"offense\":12,\"defense\":11,\"damage\":1,\"health_cost\":1}],\"fallen\":[],\"step\":1}],\"pending\":[],\"previewers\":[],\"flags\":[],\"departures\":[],\"decided\":false}}"], ["fight", "{\"version\":2,\"value\":{\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"solo\":false,\"combatants\":[{\"key\":1,\"actor\":{\"name\":\"Mae\",\"user_id\":1587614453124300827,\"character_id\":5,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"Players\",\"kit\":{\"tactics\":[{\"name\":\"Ranged Combat\",\"pool\":7}],\"modifiers\":[],\"weapons\":[{\"name\":\"Pistol\",\"bonus\":3,\"action\":\"Ranged Combat\",\"multiplier\":1}],\"conditions\":[]},\"health\":15,\"full_health\":20,\"revision\":1,\"tracked\":true,\"default_action\":null,\"automatic\":false,\"fudgeable\":false,\"plan\":null,\"last\":{\"action\":\"Ranged Combat\",\"weapon\":\"Pistol\",\"declaration\":{\"pool\":7,\"offense\":6,\"offense_bonus\":3,\"defense_bonus\":0,\"target\":2,\"multiplier\":1},\"typed\":[0,0],\"by_judge\":false,\"d6\":null,\"absent\":false},\"lost_target\":false},{\"key\":2,\"actor\":{\"name\":\"Thug 1\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":1},\"side\":\"NPCs\",\"kit\":{\"tactics\":[{\"name\":\"Combat\",\"pool\":12}],\"modifiers\":[],\"weapons\":[],\"conditions\":[]},\"health\":18,\"full_health\":20,\"revision\":0,\"tracked\":false,\"default_action\":null,\"automatic\":true,\"fudgeable\":true,\"plan\":null,\"last\":{\"action\":\"Combat\",\"weapon\":null,\"declaration\":{\"pool\":12,\"offense\":10,\"offense_bonus\":0,\"defense_bonus\":0,\"target\":1,\"multiplier\":1},\"typed\":[0,0],\"by_judge\":false,\"d6\":6,\"absent\":false},\"lost_target\":false},{\"key\":3,\"actor\":{\"name\":\"Thug 2\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":2},\"side\":\"NPCs\",\"kit\":{\"tactics\":[{\"name\":\"Combat\",\"pool\":12}],\"modifiers\":[],\"weapons\":[],\"conditions\":[]},\"health\":20,\"full_health\":20,\"revision\":0,\"tracked\":false,\"default_action\":null,\"automatic\":true,\"fudgeable\":true,\"plan\":null,\"last\":{\"action\":\"Combat\",\"weapon\":null,\"declaration\":{\"pool\":12,\"offense\":5,\"offense_bonus\":0,\"defense_bonus\":0,\"target\":1,\"multiplier\":1},\"typed\":[0,0],\"by_judge\":false,\"d6\":3,\"absent\":false},\"lost_target\":false}],\"played\":1,\"latest\":[{\"number\":1,\"moves\":[{\"key\":1,\"plan\":{\"action\":\"Ranged Combat\",\"weapon\":\"Pistol\",\"declaration\":{\"pool\":7,\"offense\":6,\"offense_bonus\":3,\"defense_bonus\":0,\"target\":2,\"multiplier\":1},\"typed\":[0,0],\"by_judge\":false,\"d6\":null,\"absent\":false},\"faces\":{\"offense\":2,\"defense\":10},\"rolled\":{\"offense\":2,\"defense\":10}},{\"key\":2,\"plan\":{\"action\":\"Combat\",\"weapon\":null,\"declaration\":{\"pool\":12,\"offense\":10,\"offense_bonus\":0,\"defense_bonus\":0,\"target\":1,\"multiplier\":1},\"typed\":[0,0],\"by_judge\":false,\"d6\":6,\"absent\":false},\"faces\":{\"offense\":4,\"defense\":4},\"rolled\":{\"offense\":4,\"defense\":4}},{\"key\":3,\"plan\":{\"action\":\"Combat\",\"weapon\":null,\"declaration\":{\"pool\":12,\"offense\":5,\"offense_bonus\":0,\"defense_bonus\":0,\"target\":1,\"multiplier\":1},\"typed\":[0,0],\"by_judge\":false,\"d6\":3,\"absent\":false},\"faces\":{\"offense\":7,\"defense\":1},\"rolled\":{\"offense\":7,\"defense\":1}}],\"attacks\":[{\"attacker\":1,\"target\":2,\"offense\":11,\"defense\":6,\"damage\":5,\"health_cost\":2},{\"attacker\":2,\"target\":1,\"offense\":14,\"defense\":11,\"damage\":3,\"health_cost\":1},{\"attacker\":3,\"target\":1,\"offense\":12,\"defense\":11,\"damage\":1,\"health_cost\":1}],\"fallen\":[],\"step\":1}],\"pending\":[],\"previewers\":[],\"flags\":[],\"departures\":[],\"decided\":false}}"], ["wound change", "{\"version\":1,\"value\":{\"character_id\":5,\"before\":3,\"after\":5}}"]]','round played',1587614455544414294,NULL,0,1,'round played','{"version":1,"value":{"record":11,"played":{"number":1,"moves":[{"key":1,"plan":{"action":"Ranged Combat","weapon":"Pistol","declaration":{"pool":7,"offense":6,"offense_bonus":3,"defense_bonus":0,"target":2,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":null,"absent":false},"faces":{"offense":2,"defense":10},"rolled":{"offense":2,"defense":10}},{"key":2,"plan":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":10,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":6,"absent":false},"faces":{"offense":4,"defense":4},"rolled":{"offense":4,"defense":4}},{"key":3,"plan":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":5,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":3,"absent":false},"faces":{"offense":7,"defense":1},"rolled":{"offense":7,"defense":1}}],"attacks":[{"attacker":1,"target":2,"offense":11,"defense":6,"damage":5,"health_cost":2},{"attacker":2,"target":1,"offense":14,"defense":11,"damage":3,"health_cost":1},{"attacker":3,"target":1,"offense":12,"defense":11,"damage":1,"health_cost":1}],"fallen":[],"step":1},"fighters":[{"key":1,"actor":{"name":"Mae","user_id":1587614453124300827,"character_id":5,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"fair":true},{"key":2,"actor":{"name":"Thug 1","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":null,"portrait":false,"term":1,"revealed":false,"deleted":false,"number":1},"fair":true},{"key":3,"actor":{"name":"Thug 2","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":null,"portrait":false,"term":1,"revealed":false,"deleted":false,"number":2},"fair":true}],"victory":null}}');
INSERT INTO "log" VALUES(22,1587614453124300826,1798587182,'sheet',1587614453124300826,1587614453124300828,'Ayla','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,1,'sheet saved','{"version":1,"value":{"done":{"deed":"sheet.changes","people":[["who",[{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[]},"differences":[{"label":"the move Longbow","before":null,"after":"(Ranged against Reflexes; effect HD)"}],"ranks":[],"continued":false}}');
INSERT INTO "log" VALUES(23,1587614453124300826,1798587182,'ruling',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,12,12,'[]',0,NULL,NULL,NULL,NULL,0,1,'award.offers','{"version":1,"value":{"deed":"award.offers","people":[["who",[{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[["what","a rank in Climb"]]}}');
INSERT INTO "log" VALUES(24,1587614453124300826,1798587182,'scene',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,13,13,'[]',0,NULL,NULL,NULL,NULL,0,1,'scene start','{"version":1,"value":{"deed":"scene start","people":[["who",[{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}]]],"words":[["title","The ford"]]}}');
INSERT INTO "log" VALUES(25,1587614453124300826,1798587182,'scene',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,13,13,'[]',0,'[["scene", "{\"version\":2,\"value\":{\"game\":\"legends\",\"title\":\"The ford\",\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"round\":1,\"participants\":[],\"departed\":[],\"off_stage\":[],\"order\":[],\"conditions_on_all\":[],\"counters_on_all\":[],\"ticks\":[],\"last_key\":0,\"reversal\":{\"added\":[],\"ticked\":[],\"counters\":[]}}}"], ["scene", "{\"version\":2,\"value\":{\"game\":\"legends\",\"title\":\"The ford\",\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"round\":1,\"participants\":[{\"key\":3,\"actor\":{\"name\":\"Goblin 1\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":[13,3],\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":1},\"side\":\"NPCs\",\"sheet\":{\"name\":\"Goblin\",\"npc\":true,\"hidden\":false,\"notes\":[],\"counters\":[],\"items\":[],\"threshold\":20,\"skills\":[{\"name\":\"Melee\",\"rank\":3,\"threshold\":null}],\"moves\":[],\"defends_with\":[]},\"manual\":false,\"out\":false,\"counters\":[],\"conditions\":[],\"late_in\":0},{\"key\":4,\"actor\":{\"name\":\"Goblin 2\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":[13,4],\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":2},\"side\":\"NPCs\",\"sheet\":{\"name\":\"Goblin\",\"npc\":true,\"hidden\":false,\"notes\":[],\"counters\":[],\"items\":[],\"threshold\":20,\"skills\":[{\"name\":\"Melee\",\"rank\":3,\"threshold\":null}],\"moves\":[],\"defends_with\":[]},\"manual\":false,\"out\":false,\"counters\":[],\"conditions\":[],\"late_in\":0}],\"departed\":[],\"off_stage\":[],\"order\":[],\"conditions_on_all\":[],\"counters_on_all\":[],\"ticks\":[],\"last_key\":0,\"reversal\":{\"added\":[],\"ticked\":[],\"counters\":[]}}}"]]','scene.brings',NULL,NULL,0,1,'scene.brings','{"version":1,"value":{"deed":"scene.brings","people":[["who",[{"name":"Goblin 1","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,3],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":1},{"name":"Goblin 2","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,4],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":2}]]],"words":[["side","NPCs"]]}}');
INSERT INTO "log" VALUES(26,1587614453124300826,1798587182,'scene',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,13,13,'[]',0,'[["scene", "{\"version\":2,\"value\":{\"game\":\"legends\",\"title\":\"The ford\",\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"round\":1,\"participants\":[],\"departed\":[],\"off_stage\":[],\"order\":[],\"conditions_on_all\":[],\"counters_on_all\":[],\"ticks\":[],\"last_key\":0,\"reversal\":{\"added\":[],\"ticked\":[],\"counters\":[]}}}"], ["scene", "{\"version\":2,\"value\":{\"game\":\"legends\",\"title\":\"The ford\",\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"round\":1,\"participants\":[],\"departed\":[],\"off_stage\":[],\"order\":[],\"conditions_on_all\":[],\"counters_on_all\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"ticks\":[],\"last_key\":0,\"reversal\":{\"added\":[],\"ticked\":[],\"counters\":[]}}}"], ["counter change", "{\"version\":1,\"value\":{\"actor\":{\"name\":\"Ayla\",\"user_id\":1587614453124300828,\"character_id\":1,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":true,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"name\":\"Wounds\",\"before\":null,\"after\":{\"name\":\"Wounds\",\"value\":1,\"most\":9},\"roll_id\":null,\"entry_id\":null,\"position\":5,\"resets\":true}}"], ["counter change", "{\"version\":1,\"value\":{\"actor\":{\"name\":\"Bram\",\"user_id\":1587614453124300829,\"character_id\":2,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"name\":\"Wounds\",\"before\":null,\"after\":{\"name\":\"Wounds\",\"value\":1,\"most\":9},\"roll_id\":null,\"entry_id\":null,\"position\":5,\"resets\":true}}"], ["counter change", "{\"version\":1,\"value\":{\"actor\":{\"name\":\"Goblin 1\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":[13,3],\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":1},\"name\":\"Wounds\",\"before\":null,\"after\":{\"name\":\"Wounds\",\"value\":1,\"most\":9},\"roll_id\":null,\"entry_id\":null,\"position\":5,\"resets\":true}}"], ["counter change", "{\"version\":1,\"value\":{\"actor\":{\"name\":\"Goblin 2\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":[13,4],\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":2},\"name\":\"Wounds\",\"before\":null,\"after\":{\"name\":\"Wounds\",\"value\":1,\"most\":9},\"roll_id\":null,\"entry_id\":null,\"position\":5,\"resets\":true}}"]]','counters changed',NULL,NULL,0,1,'counters changed','{"version":1,"value":{"changes":[{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},"name":"Wounds","before":null,"after":{"name":"Wounds","value":1,"most":9},"roll_id":null,"entry_id":null,"position":5,"resets":true},{"actor":{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"name":"Wounds","before":null,"after":{"name":"Wounds","value":1,"most":9},"roll_id":null,"entry_id":null,"position":5,"resets":true},{"actor":{"name":"Goblin 1","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,3],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":1},"name":"Wounds","before":null,"after":{"name":"Wounds","value":1,"most":9},"roll_id":null,"entry_id":null,"position":5,"resets":true},{"actor":{"name":"Goblin 2","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,4],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":2},"name":"Wounds","before":null,"after":{"name":"Wounds","value":1,"most":9},"roll_id":null,"entry_id":null,"position":5,"resets":true}],"cause":"","effect":false,"taken_back":false}}');
INSERT INTO "log" VALUES(27,1587614453124300826,1798587182,'scene',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,13,13,'[]',0,'[["scene", "{\"version\":2,\"value\":{\"game\":\"legends\",\"title\":\"The ford\",\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"round\":1,\"participants\":[{\"key\":1,\"actor\":{\"name\":\"Ayla\",\"user_id\":1587614453124300828,\"character_id\":1,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":true,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"Players\",\"sheet\":null,\"manual\":false,\"out\":false,\"counters\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"conditions\":[],\"late_in\":0},{\"key\":2,\"actor\":{\"name\":\"Bram\",\"user_id\":1587614453124300829,\"character_id\":2,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"Players\",\"sheet\":null,\"manual\":false,\"out\":false,\"counters\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"conditions\":[],\"late_in\":0},{\"key\":3,\"actor\":{\"name\":\"Goblin 1\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":[13,3],\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":1},\"side\":\"NPCs\",\"sheet\":{\"name\":\"Goblin\",\"npc\":true,\"hidden\":false,\"notes\":[],\"counters\":[],\"items\":[],\"threshold\":20,\"skills\":[{\"name\":\"Melee\",\"rank\":3,\"threshold\":null}],\"moves\":[],\"defends_with\":[]},\"manual\":false,\"out\":false,\"counters\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"conditions\":[],\"late_in\":0},{\"key\":4,\"actor\":{\"name\":\"Goblin 2\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":[13,4],\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":2},\"side\":\"NPCs\",\"sheet\":{\"name\":\"Goblin\",\"npc\":true,\"hidden\":false,\"notes\":[],\"counters\":[],\"items\":[],\"threshold\":20,\"skills\":[{\"name\":\"Melee\",\"rank\":3,\"threshold\":null}],\"moves\":[],\"defends_with\":[]},\"manual\":false,\"out\":false,\"counters\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"conditions\":[],\"late_in\":0}],\"departed\":[],\"off_stage\":[],\"order\":[],\"conditions_on_all\":[],\"counters_on_all\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"ticks\":[],\"last_key\":0,\"reversal\":{\"added\":[],\"ticked\":[],\"counters\":[]}}}"], ["scene", "{\"version\":2,\"value\":{\"game\":\"legends\",\"title\":\"The ford\",\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"round\":1,\"participants\":[{\"key\":1,\"actor\":{\"name\":\"Ayla\",\"user_id\":1587614453124300828,\"character_id\":1,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":true,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"Players\",\"sheet\":null,\"manual\":false,\"out\":false,\"counters\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"conditions\":[{\"name\":\"Fog\",\"advantage\":0,\"disadvantage\":1,\"skills\":[\"Swim\"],\"until\":3,\"modifier\":0,\"next_turn\":false}],\"late_in\":0},{\"key\":2,\"actor\":{\"name\":\"Bram\",\"user_id\":1587614453124300829,\"character_id\":2,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":-1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"Players\",\"sheet\":null,\"manual\":false,\"out\":false,\"counters\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"conditions\":[{\"name\":\"Fog\",\"advantage\":0,\"disadvantage\":1,\"skills\":[\"Swim\"],\"until\":3,\"modifier\":0,\"next_turn\":false}],\"late_in\":0},{\"key\":3,\"actor\":{\"name\":\"Goblin 1\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":[13,3],\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":1},\"side\":\"NPCs\",\"sheet\":{\"name\":\"Goblin\",\"npc\":true,\"hidden\":false,\"notes\":[],\"counters\":[],\"items\":[],\"threshold\":20,\"skills\":[{\"name\":\"Melee\",\"rank\":3,\"threshold\":null}],\"moves\":[],\"defends_with\":[]},\"manual\":false,\"out\":false,\"counters\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"conditions\":[{\"name\":\"Fog\",\"advantage\":0,\"disadvantage\":1,\"skills\":[\"Swim\"],\"until\":3,\"modifier\":0,\"next_turn\":false}],\"late_in\":0},{\"key\":4,\"actor\":{\"name\":\"Goblin 2\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":[13,4],\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":2},\"side\":\"NPCs\",\"sheet\":{\"name\":\"Goblin\",\"npc\":true,\"hidden\":false,\"notes\":[],\"counters\":[],\"items\":[],\"threshold\":20,\"skills\":[{\"name\":\"Melee\",\"rank\":3,\"threshold\":null}],\"moves\":[],\"defends_with\":[]},\"manual\":false,\"out\":false,\"counters\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"conditions\":[{\"name\":\"Fog\",\"advantage\":0,\"disadvantage\":1,\"skills\":[\"Swim\"],\"until\":3,\"modifier\":0,\"next_turn\":false}],\"late_in\":0}],\"departed\":[],\"off_stage\":[],\"order\":[],\"conditions_on_all\":[{\"name\":\"Fog\",\"advantage\":0,\"disadvantage\":1,\"skills\":[\"Swim\"],\"until\":3,\"modifier\":0,\"next_turn\":false}],\"counters_on_all\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"ticks\":[],\"last_key\":0,\"reversal\":{\"added\":[],\"ticked\":[],\"counters\":[]}}}"]]','scene.condition_all',NULL,NULL,0,1,'scene.condition_all','{"version":1,"value":{"deed":"scene.condition_all","people":[["who",[{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},{"name":"Goblin 1","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,3],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":1},{"name":"Goblin 2","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,4],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":2}]]],"words":[["condition","Fog"],["green",0],["red",1],["skills",["Swim"]],["until",3],["modifier",""],["turns",0]]}}');
INSERT INTO "log" VALUES(28,1587614453124300826,1798587183,'roll',1587614453124300826,1587614453124300827,'Judge','open',0,1587614453124300827,NULL,'',NULL,15,15,'[[6,5],[6,6],[6,2]]',0,NULL,NULL,NULL,NULL,0,1,'rolled','{"version":1,"value":{"roll":{"actor":{"name":"Goblin 1","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,3],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":1},"skill":"Melee","move":null,"rank":3,"threshold":20,"opposition":2,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[5,6,2],"extra":0,"removed":[]},"effect":null,"flags":[],"again":null,"in_scene":true,"secret_round":null,"called":false,"joined":true,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},"defences":[],"unanswerable":"No reaction is possible: 13 leaves no window under Ayla''s Threshold of 12.","counter":null,"lowers":false,"applied":null,"in_play":true,"out":false}],"against":["Reflexes"],"ambush":false,"taken_by":[],"beats":null,"attacker":null},"thrown":true}}');
INSERT INTO "log" VALUES(29,1587614453124300826,1798587183,'roll',1587614453124300826,1587614453124300827,'Judge','open',0,1587614453124300827,NULL,'',NULL,16,16,'[[6,5],[6,5],[6,2]]',0,NULL,NULL,NULL,NULL,0,1,'rolled','{"version":1,"value":{"roll":{"actor":{"name":"Goblin 2","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,4],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":2},"skill":"Melee","move":null,"rank":3,"threshold":20,"opposition":2,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[5,5,2],"extra":0,"removed":[]},"effect":null,"flags":[],"again":null,"in_scene":true,"secret_round":null,"called":false,"joined":true,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[{"actor":{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"defences":[],"unanswerable":"No reaction is possible: 12 leaves no window under Bram''s Threshold of 12.","counter":null,"lowers":false,"applied":null,"in_play":true,"out":false}],"against":["Reflexes"],"ambush":false,"taken_by":[],"beats":null,"attacker":null},"thrown":true}}');
INSERT INTO "log" VALUES(30,1587614453124300826,1798587183,'scene',1587614453124300826,1587614453124300827,'Judge','blind',0,NULL,NULL,'',NULL,13,13,'[]',0,'[["scene", "{\"version\":2,\"value\":{\"game\":\"legends\",\"title\":\"The ford\",\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"round\":1,\"participants\":[],\"departed\":[],\"off_stage\":[],\"order\":[],\"conditions_on_all\":[{\"name\":\"Fog\",\"advantage\":0,\"disadvantage\":1,\"skills\":[\"Swim\"],\"until\":3,\"modifier\":0,\"next_turn\":false}],\"counters_on_all\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"ticks\":[],\"last_key\":0,\"reversal\":{\"added\":[],\"ticked\":[],\"counters\":[]}}}"], ["scene", "{\"version\":2,\"value\":{\"game\":\"legends\",\"title\":\"The ford\",\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"round\":1,\"participants\":[],\"departed\":[],\"off_stage\":[{\"key\":5,\"first\":{\"key\":0,\"actor\":{\"name\":\"Ogre\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"NPCs\",\"sheet\":{\"name\":\"Ogre\",\"npc\":true,\"hidden\":false,\"notes\":[],\"counters\":[],\"items\":[],\"threshold\":18,\"skills\":[],\"moves\":[],\"defends_with\":[]},\"manual\":false,\"out\":false,\"counters\":[],\"conditions\":[],\"late_in\":0},\"count\":1}],\"order\":[],\"conditions_on_all\":[{\"name\":\"Fog\",\"advantage\":0,\"disadvantage\":1,\"skills\":[\"Swim\"],\"until\":3,\"modifier\":0,\"next_turn\":false}],\"counters_on_all\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"ticks\":[],\"last_key\":0,\"reversal\":{\"added\":[],\"ticked\":[],\"counters\":[]}}}"]]','scene.off_stage',NULL,NULL,0,1,'scene.off_stage','{"version":1,"value":{"deed":"scene.off_stage","people":[],"words":[]}}');
INSERT INTO "log" VALUES(31,1587614453124300826,1798587183,'scene',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,13,13,'[]',0,'[["scene", "{\"version\":2,\"value\":{\"game\":\"legends\",\"title\":\"The ford\",\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"round\":1,\"participants\":[],\"departed\":[],\"off_stage\":[{\"key\":5,\"first\":{\"key\":0,\"actor\":{\"name\":\"Ogre\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"NPCs\",\"sheet\":{\"name\":\"Ogre\",\"npc\":true,\"hidden\":false,\"notes\":[],\"counters\":[],\"items\":[],\"threshold\":18,\"skills\":[],\"moves\":[],\"defends_with\":[]},\"manual\":false,\"out\":false,\"counters\":[],\"conditions\":[],\"late_in\":0},\"count\":1}],\"order\":[],\"conditions_on_all\":[{\"name\":\"Fog\",\"advantage\":0,\"disadvantage\":1,\"skills\":[\"Swim\"],\"until\":3,\"modifier\":0,\"next_turn\":false}],\"counters_on_all\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"ticks\":[],\"last_key\":0,\"reversal\":{\"added\":[],\"ticked\":[],\"counters\":[]}}}"], ["scene", "{\"version\":2,\"value\":{\"game\":\"legends\",\"title\":\"The ford\",\"host\":{\"name\":\"\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":false,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":0,\"revealed\":false,\"deleted\":false,\"number\":0},\"round\":1,\"participants\":[{\"key\":6,\"actor\":{\"name\":\"Wyrm\",\"user_id\":1587614453124300827,\"character_id\":4,\"npc\":true,\"hidden\":true,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"NPCs\",\"sheet\":null,\"manual\":false,\"out\":false,\"counters\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"conditions\":[{\"name\":\"Fog\",\"advantage\":0,\"disadvantage\":1,\"skills\":[\"Swim\"],\"until\":3,\"modifier\":0,\"next_turn\":false}],\"late_in\":0}],\"departed\":[],\"off_stage\":[{\"key\":5,\"first\":{\"key\":0,\"actor\":{\"name\":\"Ogre\",\"user_id\":1587614453124300827,\"character_id\":null,\"npc\":true,\"hidden\":false,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":0},\"side\":\"NPCs\",\"sheet\":{\"name\":\"Ogre\",\"npc\":true,\"hidden\":false,\"notes\":[],\"counters\":[],\"items\":[],\"threshold\":18,\"skills\":[],\"moves\":[],\"defends_with\":[]},\"manual\":false,\"out\":false,\"counters\":[],\"conditions\":[],\"late_in\":0},\"count\":1}],\"order\":[],\"conditions_on_all\":[{\"name\":\"Fog\",\"advantage\":0,\"disadvantage\":1,\"skills\":[\"Swim\"],\"until\":3,\"modifier\":0,\"next_turn\":false}],\"counters_on_all\":[{\"name\":\"Wounds\",\"value\":1,\"most\":9}],\"ticks\":[],\"last_key\":0,\"reversal\":{\"added\":[],\"ticked\":[],\"counters\":[]}}}"], ["counter change", "{\"version\":1,\"value\":{\"actor\":{\"name\":\"Wyrm\",\"user_id\":1587614453124300827,\"character_id\":4,\"npc\":true,\"hidden\":true,\"place\":null,\"portrait\":false,\"term\":1,\"revealed\":false,\"deleted\":false,\"number\":0},\"name\":\"Wounds\",\"before\":null,\"after\":{\"name\":\"Wounds\",\"value\":1,\"most\":9},\"roll_id\":null,\"entry_id\":null,\"position\":5,\"resets\":false}}"]]','scene.brings',NULL,NULL,0,1,'scene.brings','{"version":1,"value":{"deed":"scene.brings","people":[["who",[{"name":"Wyrm","user_id":1587614453124300827,"character_id":4,"npc":true,"hidden":true,"place":null,"portrait":false,"term":1,"revealed":false,"deleted":false,"number":0}]]],"words":[["side","NPCs"]]}}');
INSERT INTO "log" VALUES(32,1587614453124300826,1798587183,'ruling',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,0,'table.settings','{"version":1,"value":{"deed":"table.settings","people":[],"words":[["settings",["the skills Climb, Swim","ranks up to 5"]]]}}');
INSERT INTO "log" VALUES(33,1587614453124300826,1798587183,'speech',1587614453124300826,1587614453124300827,'Judge','secret',0,1587614453124300827,NULL,'',NULL,19,19,'[]',0,NULL,NULL,NULL,NULL,0,1,'said','{"version":1,"value":{"text":"A *map* of the ford.","speaker":null,"whisper":true,"listeners":[{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0}],"picture":true}}');
INSERT INTO "log" VALUES(34,1587614453124300826,1798587183,'speech',1587614453124300826,1587614453124300827,'Judge','personal',0,1587614453124300828,NULL,'',NULL,19,19,'[]',0,NULL,NULL,NULL,NULL,0,1,'said','{"version":1,"value":{"text":"A *map* of the ford.","speaker":null,"whisper":true,"listeners":[{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0}],"picture":true}}');
INSERT INTO "log" VALUES(35,1587614453124300826,1798587183,'sheet',1587614453124300826,1587614453124300828,'Ayla','open',0,NULL,NULL,'',NULL,20,20,'[]',0,NULL,NULL,NULL,NULL,0,1,'items changed','{"version":1,"value":{"verb":"gain","changes":[{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},"name":"Torches","amount":3,"left":3}]}}');
INSERT INTO "log" VALUES(36,1587614453124300826,1798587183,'speech',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,21,21,'[]',0,NULL,NULL,NULL,NULL,0,1,'said','{"version":1,"value":{"text":"The water is high.","speaker":null,"whisper":false,"listeners":[],"picture":false}}');
INSERT INTO "log" VALUES(37,1587614453124300826,1798587183,'ruling',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,0,'table.settings','{"version":1,"value":{"deed":"table.settings","people":[],"words":[["settings",["reminders after 720 hours"]]]}}');
INSERT INTO "log" VALUES(38,1587614453124300826,1798587183,'ruling',1587614453124300826,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,0,'table.links','{"version":1,"value":{"deed":"table.links","people":[],"words":[]}}');
INSERT INTO "log" VALUES(39,1587614459193458843,1798587182,'sheet',1587614459193458843,0,'Ayla','open',0,NULL,NULL,'adds the character Ayla: Threshold 12, Climb 3, Ranged 3, Reflexes 2',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(40,1587614459193458843,1798587182,'sheet',1587614459193458843,0,'Bram','open',0,NULL,NULL,'adds the character Bram: Threshold 12, Climb 3, Ranged 3, Reflexes 2',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(41,1587614459193458843,1798587182,'ruling',1587614459193458843,0,'Judge','open',0,NULL,NULL,'is now the judge of this table',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(42,1587614459193458843,1798587182,'sheet',1587614459193458843,0,'Ayla','open',0,NULL,NULL,'adds the character Ayla’s “twin” 🏹: Threshold 3, Swim 1',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(43,1587614459193458843,1798587182,'roll',1587614459193458843,0,'Ayla','open',0,NULL,'Ayla’s “twin” 🏹','rolls Swim (rank 1) against 6 for “Cross the moat”: 2 4 4 5 4 5 = 24, needing 3 or less. Failure, 3 Drops and 2 Drops.',NULL,NULL,1,'[[6,2],[6,4],[6,4],[6,5],[6,4],[6,5]]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":"Cross the moat","highlights":[{"mark":"failure","who":"Ayla’s “twin” 🏹","what":"Cross the moat","number":24,"luck":0.182,"before":null},{"mark":"locked","who":"Ayla’s “twin” 🏹","what":"Cross the moat","number":null,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(44,1587614459193458843,1798587182,'roll',1587614459193458843,0,'Ayla','open',0,NULL,NULL,'rolls 4d6kh3 + 2: (6 4 (3) 5) + 2 = 17.',NULL,NULL,2,'[[6,6],[6,4],[6,3],[6,5]]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(45,1587614459193458843,1798587182,'sheet',1587614459193458843,1587614453124300827,'Judge','personal',0,1587614453124300827,NULL,'adds the NPC Wyrm: Threshold 17, Bite 5',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(46,1587614459193458843,1798587182,'sheet',1587614459193458843,0,'Judge','open',0,NULL,NULL,'adds the character Mae: Health 20, Ranged Combat 7, Pistol +3 (Ranged Combat)',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(47,1587614459193458843,1798587182,'roll',1587614459193458843,0,'Judge','open',0,NULL,'Mae','uses Ranged Combat: d10 5 + Ranged Combat 7 = 12, to beat 10. Success.',NULL,NULL,3,'[[10,5]]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"success","who":"Mae","what":"Ranged Combat","number":12,"luck":0.4444444444444444,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(48,1587614459193458843,1798587182,'roll',1587614459193458843,0,'Ayla','open',0,NULL,'Ayla','rolls Climb (rank 3) against 3: 3 1 3 ▲4 ▲3 ▲2 ▲1 ▲2 ▲3, needing 12 or less. To keep.',NULL,NULL,5,'[[6,3],[6,1],[6,3],[6,4],[6,3],[6,2],[6,1],[6,2],[6,3]]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(49,1587614459193458843,1798587182,'roll',1587614459193458843,0,'Ayla','open',0,NULL,'Ayla','rolls Ranged (rank 3) at Bram against 2: 4 2 = 6, needing 12 or less. Success.',NULL,NULL,6,'[[6,4],[6,2]]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":["Bram"],"task":null,"highlights":[{"mark":"success","who":"Ayla","what":"Ranged","number":6,"luck":0.75,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(50,1587614459193458843,1798587182,'ruling',1587614459193458843,0,'Judge','open',0,NULL,NULL,'calls for Climb against 3 from Bram. At stake: A long fall',NULL,NULL,7,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":["Bram"],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(51,1587614459193458843,1798587182,'roll',1587614459193458843,0,'Ayla','secret',0,NULL,'Ayla','rolls Climb (rank 3) against 3: 3 1 5 = 9, needing 12 or less. Success.',NULL,NULL,8,'[[6,3],[6,1],[6,5]]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"success","who":"Ayla","what":"Climb","number":9,"luck":0.875,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(52,1587614459193458843,1798587182,'contest',1587614459193458843,0,'Judge','open',0,NULL,NULL,'starts Ayla vs Bram, Climb, length 10, margin 1.',NULL,NULL,9,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(53,1587614459193458843,1798587182,'contest',1587614459193458843,0,'Bram','open',0,NULL,'Contest #9','exchange 1: Ayla 3 3 6 = 12, Success, 2 Boosts; Bram 5 3 2 = 10, Success. Bram takes a disadvantage.',NULL,NULL,9,'[[6,3],[6,3],[6,6],[6,5],[6,3],[6,2]]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(54,1587614459193458843,1798587182,'ruling',1587614459193458843,0,'Judge','open',0,NULL,NULL,'hurts Mae: Health 20 → 18.',NULL,NULL,10,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"counter","who":"Mae","what":"Health","number":18,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(55,1587614459193458843,1798587182,'fight',1587614459193458843,0,'Judge','open',0,NULL,NULL,'starts a fight',NULL,NULL,11,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(56,1587614459193458843,1798587182,'fight',1587614459193458843,0,'Judge','open',0,NULL,NULL,'brings in Mae, on the side of Players.',NULL,NULL,11,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"came","who":"Mae","what":"","number":null,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(57,1587614459193458843,1798587182,'fight',1587614459193458843,0,'Judge','open',0,NULL,NULL,'brings in Thug 1–2, on the side of NPCs.',NULL,NULL,11,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"came","who":"Thug 1","what":"","number":null,"luck":null,"before":null},{"mark":"came","who":"Thug 2","what":"","number":null,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(58,1587614459193458843,1798587182,'ruling',1587614459193458843,0,'Judge','open',0,NULL,NULL,'hurts Mae: Health 18 → 17.',NULL,NULL,11,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"counter","who":"Mae","what":"Health","number":17,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(59,1587614459193458843,1798587182,'fight',1587614459193458843,0,'Judge','open',0,NULL,'Fight #11','round 1: Mae splits Ranged Combat with Pistol 6/1, offense d10 2 +9 = 11, defense d10 10 +1 = 11, hits Thug 1, 5 damage, −2 Health. Thug 1 splits Combat 10/2 by d6 6, offense d10 4 +10 = 14, defense d10 4 +2 = 6, hits Mae, 3 damage, −1 Health. Thug 2 splits Combat 5/7 by d6 3, offense d10 7 +5 = 12, defense d10 1 +7 = 8, hits Mae, 1 damage, −1 Health.',NULL,NULL,11,'[[10,2],[10,10],[6,6],[10,4],[10,4],[6,3],[10,7],[10,1]]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":["Thug 1","Mae"],"task":null,"highlights":[{"mark":"landed","who":"Mae","what":"Thug 1","number":null,"luck":null,"before":null},{"mark":"landed","who":"Thug 1","what":"Mae","number":null,"luck":null,"before":null},{"mark":"landed","who":"Thug 2","what":"Mae","number":null,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(60,1587614459193458843,1798587182,'sheet',1587614459193458843,0,'Ayla','open',0,NULL,NULL,'changes Ayla: adds the move Longbow (Ranged against Reflexes; effect HD)',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(61,1587614459193458843,1798587182,'ruling',1587614459193458843,0,'Judge','open',0,NULL,NULL,'offers a rank in Climb to Bram',NULL,NULL,12,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(62,1587614459193458843,1798587182,'scene',1587614459193458843,0,'Judge','open',0,NULL,NULL,'opens the scene “The ford”, with Ayla and Bram',NULL,NULL,13,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"scene start","who":"","what":"The ford","number":null,"luck":null,"before":null},{"mark":"came","who":"Ayla","what":"","number":null,"luck":null,"before":null},{"mark":"came","who":"Bram","what":"","number":null,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(63,1587614459193458843,1798587182,'scene',1587614459193458843,0,'Judge','open',0,NULL,NULL,'brings Goblin 1–2 into the scene, with the NPCs',NULL,NULL,13,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"came","who":"Goblin 1","what":"","number":null,"luck":null,"before":null},{"mark":"came","who":"Goblin 2","what":"","number":null,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(64,1587614459193458843,1798587182,'scene',1587614459193458843,0,'Judge','open',0,NULL,NULL,'changes Wounds: Ayla starts at 1/9, Bram starts at 1/9, Goblin 1 starts at 1/9, Goblin 2 starts at 1/9',NULL,NULL,13,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"counter","who":"Ayla","what":"Wounds","number":1,"luck":null,"before":null},{"mark":"counter","who":"Bram","what":"Wounds","number":1,"luck":null,"before":null},{"mark":"counter","who":"Goblin 1","what":"Wounds","number":1,"luck":null,"before":null},{"mark":"counter","who":"Goblin 2","what":"Wounds","number":1,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(65,1587614459193458843,1798587182,'scene',1587614459193458843,0,'Judge','open',0,NULL,NULL,'puts Fog ▼1 on Swim (through round 3) on everyone',NULL,NULL,13,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(66,1587614459193458843,1798587183,'roll',1587614459193458843,0,'Judge','open',0,NULL,'Goblin 1','rolls Melee (rank 3) at Ayla against 2: 5 6 2 = 13, needing 20 or less. Success. It lands on Ayla, with no reaction.',NULL,NULL,15,'[[6,5],[6,6],[6,2]]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":["Ayla"],"task":null,"highlights":[{"mark":"success","who":"Goblin 1","what":"Melee","number":13,"luck":0.825,"before":null},{"mark":"landed","who":"Goblin 1","what":"Ayla","number":null,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(67,1587614459193458843,1798587183,'roll',1587614459193458843,0,'Judge','open',0,NULL,'Goblin 2','rolls Melee (rank 3) at Bram against 2: 5 5 2 = 12, needing 20 or less. Success, 2 Boosts. It lands on Bram, with no reaction.',NULL,NULL,16,'[[6,5],[6,5],[6,2]]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":["Bram"],"task":null,"highlights":[{"mark":"success","who":"Goblin 2","what":"Melee","number":12,"luck":0.8,"before":null},{"mark":"landed","who":"Goblin 2","what":"Bram","number":null,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(68,1587614459193458843,1798587183,'scene',1587614459193458843,0,'Judge','blind',0,NULL,NULL,'changes who waits off stage',NULL,NULL,13,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(69,1587614459193458843,1798587183,'scene',1587614459193458843,0,'Judge','open',0,NULL,NULL,'brings Wyrm into the scene, with the NPCs',NULL,NULL,13,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"came","who":"Wyrm","what":"","number":null,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(70,1587614459193458843,1798587183,'ruling',1587614459193458843,0,'Judge','open',0,NULL,NULL,'changes the settings: the skills Climb, Swim and ranks up to 5',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(71,1587614459193458843,1798587183,'speech',1587614459193458843,0,'Judge','secret',0,NULL,NULL,'A *map* of the ford.',NULL,NULL,19,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":["Ayla"],"task":null,"highlights":[{"mark":"handout","who":"","what":"","number":null,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(72,1587614459193458843,1798587183,'sheet',1587614459193458843,0,'Ayla','open',0,NULL,'Ayla','gained Torches ×3 (Ayla has 3)',NULL,NULL,20,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[{"mark":"item","who":"Ayla","what":"gained Torches ×3","number":null,"luck":null,"before":null}]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(73,1587614459193458843,1798587183,'speech',1587614459193458843,0,'Judge','open',0,NULL,NULL,'The water is high.',NULL,NULL,21,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(74,1587614459193458843,1798587183,'ruling',1587614459193458843,0,'Judge','open',0,NULL,NULL,'changes the settings: reminders after 720 hours',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(75,1587614459193458843,1798587183,'ruling',1587614459193458843,0,'Judge','open',0,NULL,NULL,'links another channel to this table',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'{"version":1,"value":{"characters":[],"targets":[],"task":null,"highlights":[]}}',1,1,NULL,NULL);
INSERT INTO "log" VALUES(76,1587614459193458843,1798587183,'ruling',1587614459193458843,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,0,'judge.claims','{"version":1,"value":{"deed":"judge.claims","people":[],"words":[]}}');
INSERT INTO "log" VALUES(77,1587614459193458843,1798587183,'ruling',1587614459193458843,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,22,22,'[]',0,NULL,NULL,NULL,NULL,0,1,'campaign.imports','{"version":1,"value":{"deed":"campaign.imports","people":[],"words":[]}}');
INSERT INTO "log" VALUES(78,1587614459789050017,1798587183,'ruling',1587614459789050017,1587614453124300827,'Judge','open',0,NULL,NULL,'',NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,NULL,0,0,'judge.claims','{"version":1,"value":{"deed":"judge.claims","people":[],"words":[]}}');
CREATE TABLE log_mentions (
	row_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_log_mentions PRIMARY KEY (row_id, user_id), 
	CONSTRAINT fk_log_mentions_row_id FOREIGN KEY(row_id) REFERENCES log (id) ON DELETE CASCADE
);
INSERT INTO "log_mentions" VALUES(11,1587614453124300829);
INSERT INTO "log_mentions" VALUES(12,1587614453124300829);
INSERT INTO "log_mentions" VALUES(14,1587614453124300828);
INSERT INTO "log_mentions" VALUES(14,1587614453124300829);
INSERT INTO "log_mentions" VALUES(15,1587614453124300828);
INSERT INTO "log_mentions" VALUES(23,1587614453124300829);
INSERT INTO "log_mentions" VALUES(24,1587614453124300828);
INSERT INTO "log_mentions" VALUES(24,1587614453124300829);
INSERT INTO "log_mentions" VALUES(26,1587614453124300828);
INSERT INTO "log_mentions" VALUES(26,1587614453124300829);
INSERT INTO "log_mentions" VALUES(27,1587614453124300828);
INSERT INTO "log_mentions" VALUES(27,1587614453124300829);
INSERT INTO "log_mentions" VALUES(28,1587614453124300828);
INSERT INTO "log_mentions" VALUES(29,1587614453124300829);
INSERT INTO "log_mentions" VALUES(33,1587614453124300828);
INSERT INTO "log_mentions" VALUES(34,1587614453124300828);
INSERT INTO "log_mentions" VALUES(39,1587614453124300828);
INSERT INTO "log_mentions" VALUES(40,1587614453124300829);
INSERT INTO "log_mentions" VALUES(41,1587614453124300827);
INSERT INTO "log_mentions" VALUES(42,1587614453124300828);
INSERT INTO "log_mentions" VALUES(43,1587614453124300828);
INSERT INTO "log_mentions" VALUES(44,1587614453124300828);
INSERT INTO "log_mentions" VALUES(45,1587614453124300827);
INSERT INTO "log_mentions" VALUES(46,1587614453124300827);
INSERT INTO "log_mentions" VALUES(47,1587614453124300827);
INSERT INTO "log_mentions" VALUES(48,1587614453124300828);
INSERT INTO "log_mentions" VALUES(49,1587614453124300828);
INSERT INTO "log_mentions" VALUES(50,1587614453124300827);
INSERT INTO "log_mentions" VALUES(51,1587614453124300828);
INSERT INTO "log_mentions" VALUES(52,1587614453124300827);
INSERT INTO "log_mentions" VALUES(53,1587614453124300829);
INSERT INTO "log_mentions" VALUES(54,1587614453124300827);
INSERT INTO "log_mentions" VALUES(55,1587614453124300827);
INSERT INTO "log_mentions" VALUES(56,1587614453124300827);
INSERT INTO "log_mentions" VALUES(57,1587614453124300827);
INSERT INTO "log_mentions" VALUES(58,1587614453124300827);
INSERT INTO "log_mentions" VALUES(59,1587614453124300827);
INSERT INTO "log_mentions" VALUES(60,1587614453124300828);
INSERT INTO "log_mentions" VALUES(61,1587614453124300827);
INSERT INTO "log_mentions" VALUES(62,1587614453124300827);
INSERT INTO "log_mentions" VALUES(63,1587614453124300827);
INSERT INTO "log_mentions" VALUES(64,1587614453124300827);
INSERT INTO "log_mentions" VALUES(65,1587614453124300827);
INSERT INTO "log_mentions" VALUES(66,1587614453124300827);
INSERT INTO "log_mentions" VALUES(67,1587614453124300827);
INSERT INTO "log_mentions" VALUES(68,1587614453124300827);
INSERT INTO "log_mentions" VALUES(69,1587614453124300827);
INSERT INTO "log_mentions" VALUES(70,1587614453124300827);
INSERT INTO "log_mentions" VALUES(71,1587614453124300827);
INSERT INTO "log_mentions" VALUES(72,1587614453124300828);
INSERT INTO "log_mentions" VALUES(73,1587614453124300827);
INSERT INTO "log_mentions" VALUES(74,1587614453124300827);
INSERT INTO "log_mentions" VALUES(75,1587614453124300827);
CREATE TABLE portraits (
	character_id BIGINT NOT NULL, 
	picture BLOB NOT NULL, 
	CONSTRAINT pk_portraits PRIMARY KEY (character_id), 
	CONSTRAINT fk_portraits_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
);
INSERT INTO "portraits" VALUES(1,X'524946467408000057454250565038580A000000100000007F00007F0000414C5048FC010000019015DB4E24404F42242001094840021290800324B4042420211290100999B51748E677226202703435565D5780D749F4CFD5A9A4379B4B456F5FFED0A50F393813591F4B76258BBED91CE9FAF2242788F575892E24D12FAB034D3F1E641C0DFD9CA36971E986520CABBAE94546D1A5DB723029B26E2CD9A022BA7737A7EBF6934C09AC074A3224899E59CD687AEC201368EAC12B1A10971E2DE5B8AAC75F74140D3590E34191D544C9C714512BFB21971ACA7440603555D27659D4DAB6595383076D44534D5E719B286A75D9A4AAE1176D40434DE7F8595C6ABC948F8AA8FDFD0BBAD4450EAF05562725BD9445FD6CAF747575D2239AEAEC8A0F92A8BFF50E35757984BF2451AFEB1F923ADE009078A60968EAFA04D83725A8F3E9BFFFFE05967301976F0B08BE1500D5B381DF9B5F83FE80347D5A05378B38D4713F4C6F56C2E3EACB457831B21F92F172F762125E4FCB03A9F8922EFB38E0E32CC6357C4FD3B215B16515B33A61D3C83649C6C6CDA241D83A2E6BA46077EAB6CC8003B318D270260D2B38E2D82226749C1CE6792BE1F076DA201C1FF924C9B090FA3933C0C8B4CE900A3B699CC011A666D9AEC1DA30F75A090657D9A8134C8EBC8B6498DDF61804C3D3FA4E2A6CA7EB2B0E303FCB270D1ED2788F239CACF25227B819F80D4970B53D1B046723DF930C7FE9BAC3012EB7BF0D82D369FEB60A8E065650382052060000F024009D012A800080003E4D208D4422A22197CCA60C2804C4B2006738F02F0F3DBF45F901D0A1C99E15E818439E967D17E4FFC66ED2DE60DFA0FFE47AA5F985F3ADE900FF31D465BC79FB43FB15FFFF1557B29915E79ADDEE287C92BF1BA3CF2953CEF7A77E42652C4267A2CB190F503DB35B69C200E4BFBFC1D359F304AEC78D7151A7A9D29592C4F433ECF3DB6F76692BB63CBC67998EADDB0B008C6898C0B234A2F9D1B9B68ADFF5FD9FE596DB47AD319667BF0076A6D1578E4D1A45E5DE6F24E837BD92B2B747624AEE9AFBDA28FB606EEB089FDC13F5B84F701238F4B4E92B9B436E8600B52618815033A2287E7017BBA16C5FE2CDEE7C8ACCCF193FC4B9392DECCDC8DF5C077A293B8F9544AFE566A73C1F4FB51185CC4A8CA5832E9D79C3A8F6ED2BAF9C76CA1A29B339FC0000FEFE4780357244CCF68CEEB814F1ADA41E89C2E8CC5BA2C4651D27C97C7F0BD4B7CD26566900F89548741A0DB6395FE021B31FEEBB21CB736AEA7455B4723E5C68DDBC8EF57D0215BA29F046C44BB5889991FE7B795F8BB9EAD530F6CFCAA48FC6B1D41C5D5EC7CFCEC9CE9E33BC112592DCEFCE99F6F2F0262BB14C802DDF53D1C20DE1AE94001DEBEF25533228FF0B471F8ED2FDD757F2251E02DE8319E7C70A2B1529EACD93F9C2B4003A9844004F849DBF785EE14277BC3622406FA1F5AA7CD5363AD833C07809D047726ADC7B3050D0A59A3E671A02AE934494A3E16D720E8AEAD5A8E41A1259F96CCC472D6ECFBF2DE1F2D079E2A3C0076A4B6E629DDB5D4C60CEE51521704DCF7EF38854F79B60FCB8D5F6EBA65AD043BB98EA22A1947480FB84AFFE98DE16827F0BB25D6CB05812F5B4D8413E34F0719E1C66A739B14C51C30F1DB35EF0E9C37A8655BF4D3F2622D4E447810529CCC02287DF2F8DA53D4D39E28FA77667A2A153F49E3439E9B10AEC91678A3988C1AE8F96EEE899D3423E077EAF1715091399CAAA0CA28260C8CE53DA0497E24FFA92FCD5EA1C41A603557882ACF17CDFCAB0D19FBC0FCCA592AB9FF3AE6786DF882EC5CB877BDE21B1E661841A269191310EEF3AA0D2FAACCFCCCDF341B65309ADCDB418F50C76D15913F955AC4BE36E9F42A16308551D47E34D16D7EB2540F2582947327FB33D1F200A1A141F28889918AC0C6D832965AB706629B59722D58478B139A318B411D7D962E056EEAA88FA429461F434CC2088EAC903EEF16466A9D02A8C2E698D4C7945712EEB459BF5FC8DA6A3E0B90C5EFDBACC50A7380192A8F54BD2EA1356E7357325F253B37AE779D6D5CB9EBA56CF62E5A0B6AD73BADA1BCFA56A9E61834BE3DBD786EFFCF4C8598C87C17923ABEB7A145CC82929B7F9ABFE6099E6259330972EED1F4E0EF19E4BFF63E39CAE371A4640D147E54BD960ED8C3E8FADD455DCCFC3B373DA026CB261EE9639137D4457D000CA0A3EC1D0FCBE462979A0A493FB99A9882D49672CE28A953EE1E38CA721C9DA779F779C6BA29B269B2E762737CC487D2AC80CB93A2AEEFAFFB3D6C18DA97A9F81EEC7EC7841F400388179251D43B1F96AD08FB81401EE4223A6B228DD70F51FF7A63D467033989EC4DE108FE37D7FA2D2444C74B749CA7EE3D45D37C876774ADC141B8E3B719C24AA7F5C3F472B138E926DA18F0423E881585FDF802FA3646022C120AD7059A0BF6E987D868FC3ACD84039FAEA937D80EA49573BAFFDD1D732FE6A825EC74CBB7FFD6FBC5DB0584CB8201CFE9E547346BDD9A987FAD451D29E49056D4B4C698E8B113FA1D51121079C0F673677FF8E0E6661D99CFA2AD802D3F291286DF6A4531A6CE38737104CCEDCFCA59EFC12222906C5B47E793B4EB64DBB3DE14ECE7FFE832A93E3D267A0AE78352DB0792199A5B40DE6DBF5A4AB7B624E483D54C87A4FF8FD694C3AFE2C46CD678234EAFDA1B13742D9CF4FFBD892289D6045E7E5867E6C6B0CBFFEAFFEAE7F36BA91281423DB27D36149BD27B053F9BB668291914E6D8770E391F17257C64A91FF2A30F34BED95B2197023129A419800789A109226B6A81154062279F2BE8529940915284681416380545B9B3C17D8E19E7E33123BFA7B355CAD534DC46E675FEAFED72547261DB0103A9BC73455C070E30E57BD1C8B594EE3D985A9B6CA49D6C8AB2023302D128FC1F73B3F5AC1E8301AADAF4C7AD54CBB113D01FB52A61AB12C3B2E44450FF5A94F8B18EC54CC5158702D4200C048BE4A6F87618A8A07D5E26BA567C545ACCF80693CEE161810370B2706A43BDE2C876DF2748000000000');
CREATE TABLE receipts (
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (id)
);
INSERT INTO "receipts" VALUES(1587614453124300830,1798587182);
INSERT INTO "receipts" VALUES(1587614453292072992,1798587182);
INSERT INTO "receipts" VALUES(1587614453342404643,1798587182);
INSERT INTO "receipts" VALUES(1587614453417902118,1798587182);
INSERT INTO "receipts" VALUES(1587614453459845160,1798587182);
INSERT INTO "receipts" VALUES(1587614453644394539,1798587182);
INSERT INTO "receipts" VALUES(1587614453698920493,1798587182);
INSERT INTO "receipts" VALUES(1587614453807972399,1798587182);
INSERT INTO "receipts" VALUES(1587614453849915442,1798587182);
INSERT INTO "receipts" VALUES(1587614454625861684,1798587182);
INSERT INTO "receipts" VALUES(1587614454680387639,1798587182);
INSERT INTO "receipts" VALUES(1587614454713942073,1798587182);
INSERT INTO "receipts" VALUES(1587614454747496507,1798587182);
INSERT INTO "receipts" VALUES(1587614454793633853,1798587182);
INSERT INTO "receipts" VALUES(1587614454860742719,1798587182);
INSERT INTO "receipts" VALUES(1587614454890102849,1798587182);
INSERT INTO "receipts" VALUES(1587614455007543364,1798587182);
INSERT INTO "receipts" VALUES(1587614455053680710,1798587182);
INSERT INTO "receipts" VALUES(1587614455141761096,1798587182);
INSERT INTO "receipts" VALUES(1587614455175315530,1798587182);
INSERT INTO "receipts" VALUES(1587614455242424396,1798587182);
INSERT INTO "receipts" VALUES(1587614455322116174,1798587182);
INSERT INTO "receipts" VALUES(1587614455359864912,1798587182);
INSERT INTO "receipts" VALUES(1587614455418585170,1798587182);
INSERT INTO "receipts" VALUES(1587614455460528212,1798587182);
INSERT INTO "receipts" VALUES(1587614455552802903,1798587182);
INSERT INTO "receipts" VALUES(1587614455582163033,1798587182);
INSERT INTO "receipts" VALUES(1587614455707992156,1798587182);
INSERT INTO "receipts" VALUES(1587614456433606751,1798587182);
INSERT INTO "receipts" VALUES(1587614456546852963,1798587182);
INSERT INTO "receipts" VALUES(1587614456613961830,1798587182);
INSERT INTO "receipts" VALUES(1587614456748179560,1798587182);
INSERT INTO "receipts" VALUES(1587614456836259946,1798587182);
INSERT INTO "receipts" VALUES(1587614456915951724,1798587182);
INSERT INTO "receipts" VALUES(1587614456957894766,1798587182);
INSERT INTO "receipts" VALUES(1587614457050169456,1798587183);
INSERT INTO "receipts" VALUES(1587614457104695409,1798587183);
INSERT INTO "receipts" VALUES(1587614457150832754,1798587183);
INSERT INTO "receipts" VALUES(1587614457217941619,1798587183);
INSERT INTO "receipts" VALUES(1587614457331187829,1798587183);
INSERT INTO "receipts" VALUES(1587614457385713783,1798587183);
INSERT INTO "receipts" VALUES(1587614457440239737,1798587183);
INSERT INTO "receipts" VALUES(1587614457524125819,1798587183);
INSERT INTO "receipts" VALUES(1587614457561874557,1798587183);
INSERT INTO "receipts" VALUES(1587614457670926464,1798587183);
INSERT INTO "receipts" VALUES(1587614458367180931,1798587183);
INSERT INTO "receipts" VALUES(1587614458526564488,1798587183);
INSERT INTO "receipts" VALUES(1587614458677559434,1798587183);
INSERT INTO "receipts" VALUES(1587614458732085387,1798587183);
INSERT INTO "receipts" VALUES(1587614458786611340,1798587183);
INSERT INTO "receipts" VALUES(1587614458920829073,1798587183);
INSERT INTO "receipts" VALUES(1587614458971160723,1798587183);
INSERT INTO "receipts" VALUES(1587614459193458844,1798587183);
INSERT INTO "receipts" VALUES(1587614459474477214,1798587183);
INSERT INTO "receipts" VALUES(1587614459789050018,1798587183);
INSERT INTO "receipts" VALUES(1587614459851964580,1798587183);
INSERT INTO "receipts" VALUES(1587614459893907622,1798587183);
INSERT INTO "receipts" VALUES(1587614459940044968,1798587183);
INSERT INTO "receipts" VALUES(1587614459981988010,1798587183);
INSERT INTO "receipts" VALUES(1587614460028125356,1798587183);
INSERT INTO "receipts" VALUES(1587614460070068398,1798587183);
INSERT INTO "receipts" VALUES(1587614460116205744,1798587183);
INSERT INTO "receipts" VALUES(1587614460158148786,1798587183);
INSERT INTO "receipts" VALUES(1587614460204286132,1798587183);
INSERT INTO "receipts" VALUES(1587614460250423478,1798587183);
INSERT INTO "receipts" VALUES(1587614460296560824,1798587183);
INSERT INTO "receipts" VALUES(1587614460342698170,1798587183);
INSERT INTO "receipts" VALUES(1587614460388835516,1798587183);
INSERT INTO "receipts" VALUES(1587614460434972862,1798587183);
INSERT INTO "receipts" VALUES(1587614460489498816,1798587183);
INSERT INTO "receipts" VALUES(1587614460527247554,1798587183);
INSERT INTO "receipts" VALUES(1587614460564996292,1798587183);
INSERT INTO "receipts" VALUES(1587614460606939334,1798587183);
INSERT INTO "receipts" VALUES(1587614460644688072,1798587183);
INSERT INTO "receipts" VALUES(1587614460686631114,1798587183);
INSERT INTO "receipts" VALUES(1587614460732768460,1798587183);
INSERT INTO "receipts" VALUES(1587614460778905806,1798587183);
INSERT INTO "receipts" VALUES(1587614460820848848,1798587183);
INSERT INTO "receipts" VALUES(1587614460866986194,1798587183);
INSERT INTO "receipts" VALUES(1587614460908929236,1798587183);
INSERT INTO "receipts" VALUES(1587614460950872278,1798587183);
INSERT INTO "receipts" VALUES(1587614460992815320,1798587183);
INSERT INTO "receipts" VALUES(1587614461034758362,1798587183);
INSERT INTO "receipts" VALUES(1587614461076701404,1798587183);
INSERT INTO "receipts" VALUES(1587614461122838750,1798587183);
INSERT INTO "receipts" VALUES(1587614461164781792,1798587183);
INSERT INTO "receipts" VALUES(1587614461206724834,1798587184);
INSERT INTO "receipts" VALUES(1587614461248667876,1798587184);
INSERT INTO "receipts" VALUES(1587614461294805222,1798587184);
INSERT INTO "receipts" VALUES(1587614461336748264,1798587184);
INSERT INTO "receipts" VALUES(1587614461378691306,1798587184);
INSERT INTO "receipts" VALUES(1587614461424828652,1798587184);
INSERT INTO "receipts" VALUES(1587614461483548910,1798587184);
INSERT INTO "receipts" VALUES(1587614461529686256,1798587184);
INSERT INTO "receipts" VALUES(1587614461571629298,1798587184);
INSERT INTO "receipts" VALUES(1587614461613572340,1798587184);
INSERT INTO "receipts" VALUES(1587614461655515382,1798587184);
INSERT INTO "receipts" VALUES(1587614461697458424,1798587184);
INSERT INTO "receipts" VALUES(1587614461739401466,1798587184);
INSERT INTO "receipts" VALUES(1587614461785538812,1798587184);
INSERT INTO "receipts" VALUES(1587614461827481854,1798587184);
INSERT INTO "receipts" VALUES(1587614461869424896,1798587184);
INSERT INTO "receipts" VALUES(1587614461915562242,1798587184);
INSERT INTO "receipts" VALUES(1587614461961699588,1798587184);
INSERT INTO "receipts" VALUES(1587614462003642630,1798587184);
INSERT INTO "receipts" VALUES(1587614462045585672,1798587184);
INSERT INTO "receipts" VALUES(1587614462087528714,1798587184);
INSERT INTO "receipts" VALUES(1587614462129471756,1798587184);
INSERT INTO "receipts" VALUES(1587614462171414798,1798587184);
INSERT INTO "receipts" VALUES(1587614462213357840,1798587184);
INSERT INTO "receipts" VALUES(1587614462255300882,1798587184);
INSERT INTO "receipts" VALUES(1587614462297243924,1798587184);
INSERT INTO "receipts" VALUES(1587614462334992662,1798587184);
INSERT INTO "receipts" VALUES(1587614462376935704,1798587184);
INSERT INTO "receipts" VALUES(1587614462414684442,1798587184);
INSERT INTO "receipts" VALUES(1587614462456627484,1798587184);
INSERT INTO "receipts" VALUES(1587614462498570526,1798587184);
INSERT INTO "receipts" VALUES(1587614462544707872,1798587184);
INSERT INTO "receipts" VALUES(1587614462586650914,1798587184);
INSERT INTO "receipts" VALUES(1587614462628593956,1798587184);
INSERT INTO "receipts" VALUES(1587614462674731302,1798587184);
INSERT INTO "receipts" VALUES(1587614462712480040,1798587184);
INSERT INTO "receipts" VALUES(1587614462758617386,1798587184);
INSERT INTO "receipts" VALUES(1587614462800560428,1798587184);
INSERT INTO "receipts" VALUES(1587614462842503470,1798587184);
INSERT INTO "receipts" VALUES(1587614462884446512,1798587184);
INSERT INTO "receipts" VALUES(1587614462922195250,1798587184);
INSERT INTO "receipts" VALUES(1587614462964138292,1798587184);
INSERT INTO "receipts" VALUES(1587614463006081334,1798587184);
INSERT INTO "receipts" VALUES(1587614463048024376,1798587184);
INSERT INTO "receipts" VALUES(1587614463089967418,1798587184);
INSERT INTO "receipts" VALUES(1587614463131910460,1798587184);
INSERT INTO "receipts" VALUES(1587614463173853502,1798587184);
INSERT INTO "receipts" VALUES(1587614463215796544,1798587184);
INSERT INTO "receipts" VALUES(1587614463257739586,1798587184);
INSERT INTO "receipts" VALUES(1587614463299682628,1798587184);
INSERT INTO "receipts" VALUES(1587614463345819974,1798587184);
INSERT INTO "receipts" VALUES(1587614463387763016,1798587184);
INSERT INTO "receipts" VALUES(1587614463429706058,1798587184);
INSERT INTO "receipts" VALUES(1587614463471649100,1798587184);
INSERT INTO "receipts" VALUES(1587614463509397838,1798587184);
INSERT INTO "receipts" VALUES(1587614463551340880,1798587184);
INSERT INTO "receipts" VALUES(1587614463597478226,1798587184);
INSERT INTO "receipts" VALUES(1587614463639421268,1798587184);
INSERT INTO "receipts" VALUES(1587614463677170006,1798587184);
INSERT INTO "receipts" VALUES(1587614463719113048,1798587184);
INSERT INTO "receipts" VALUES(1587614463761056090,1798587184);
INSERT INTO "receipts" VALUES(1587614463802999132,1798587184);
INSERT INTO "receipts" VALUES(1587614463844942174,1798587184);
INSERT INTO "receipts" VALUES(1587614463886885216,1798587184);
INSERT INTO "receipts" VALUES(1587614463928828258,1798587184);
INSERT INTO "receipts" VALUES(1587614463974965604,1798587184);
INSERT INTO "receipts" VALUES(1587614464016908646,1798587184);
INSERT INTO "receipts" VALUES(1587614464063045992,1798587184);
INSERT INTO "receipts" VALUES(1587614464104989034,1798587184);
INSERT INTO "receipts" VALUES(1587614464146932076,1798587184);
INSERT INTO "receipts" VALUES(1587614464188875118,1798587184);
INSERT INTO "receipts" VALUES(1587614464230818160,1798587184);
INSERT INTO "receipts" VALUES(1587614464276955506,1798587184);
INSERT INTO "receipts" VALUES(1587614464323092852,1798587184);
INSERT INTO "receipts" VALUES(1587614464365035894,1798587184);
INSERT INTO "receipts" VALUES(1587614464411173240,1798587184);
INSERT INTO "receipts" VALUES(1587614464453116282,1798587184);
INSERT INTO "receipts" VALUES(1587614464490865020,1798587184);
INSERT INTO "receipts" VALUES(1587614464537002366,1798587184);
INSERT INTO "receipts" VALUES(1587614464578945408,1798587184);
INSERT INTO "receipts" VALUES(1587614464625082754,1798587184);
INSERT INTO "receipts" VALUES(1587614464671220100,1798587184);
INSERT INTO "receipts" VALUES(1587614464717357446,1798587184);
INSERT INTO "receipts" VALUES(1587614464759300488,1798587184);
INSERT INTO "receipts" VALUES(1587614464809632138,1798587184);
INSERT INTO "receipts" VALUES(1587614464851575180,1798587184);
INSERT INTO "receipts" VALUES(1587614464897712526,1798587184);
INSERT INTO "receipts" VALUES(1587614464943849872,1798587184);
INSERT INTO "receipts" VALUES(1587614464989987218,1798587184);
INSERT INTO "receipts" VALUES(1587614465036124564,1798587184);
INSERT INTO "receipts" VALUES(1587614465086456214,1798587184);
INSERT INTO "receipts" VALUES(1587614465132593560,1798587184);
INSERT INTO "receipts" VALUES(1587614465178730906,1798587184);
INSERT INTO "receipts" VALUES(1587614465220673948,1798587184);
INSERT INTO "receipts" VALUES(1587614465266811294,1798587184);
INSERT INTO "receipts" VALUES(1587614465312948640,1798587184);
INSERT INTO "receipts" VALUES(1587614465354891682,1798587184);
INSERT INTO "receipts" VALUES(1587614465401029028,1798587185);
INSERT INTO "receipts" VALUES(1587614465447166374,1798587185);
INSERT INTO "receipts" VALUES(1587614465489109416,1798587185);
INSERT INTO "receipts" VALUES(1587614465531052458,1798587185);
INSERT INTO "receipts" VALUES(1587614465572995500,1798587185);
INSERT INTO "receipts" VALUES(1587614465610744238,1798587185);
INSERT INTO "receipts" VALUES(1587614465656881584,1798587185);
INSERT INTO "receipts" VALUES(1587614465694630322,1798587185);
INSERT INTO "receipts" VALUES(1587614465736573364,1798587185);
INSERT INTO "receipts" VALUES(1587614465778516406,1798587185);
INSERT INTO "receipts" VALUES(1587614465820459448,1798587185);
INSERT INTO "receipts" VALUES(1587614465858208186,1798587185);
INSERT INTO "receipts" VALUES(1587614465904345532,1798587185);
INSERT INTO "receipts" VALUES(1587614465946288574,1798587185);
INSERT INTO "receipts" VALUES(1587614465988231616,1798587185);
INSERT INTO "receipts" VALUES(1587614466030174658,1798587185);
INSERT INTO "receipts" VALUES(1587614466072117700,1798587185);
INSERT INTO "receipts" VALUES(1587614466118255046,1798587185);
INSERT INTO "receipts" VALUES(1587614466156003784,1798587185);
INSERT INTO "receipts" VALUES(1587614466197946826,1798587185);
INSERT INTO "receipts" VALUES(1587614466244084172,1798587185);
INSERT INTO "receipts" VALUES(1587614466286027214,1798587185);
INSERT INTO "receipts" VALUES(1587614466327970256,1798587185);
INSERT INTO "receipts" VALUES(1587614466374107602,1798587185);
INSERT INTO "receipts" VALUES(1587614466420244948,1798587185);
INSERT INTO "receipts" VALUES(1587614466470576598,1798587185);
INSERT INTO "receipts" VALUES(1587614466516713944,1798587185);
INSERT INTO "receipts" VALUES(1587614466558656986,1798587185);
INSERT INTO "receipts" VALUES(1587614466604794332,1798587185);
INSERT INTO "receipts" VALUES(1587614466650931678,1798587185);
INSERT INTO "receipts" VALUES(1587614466692874720,1798587185);
INSERT INTO "receipts" VALUES(1587614466734817762,1798587185);
INSERT INTO "receipts" VALUES(1587614466776760804,1798587185);
INSERT INTO "receipts" VALUES(1587614466827092454,1798587185);
INSERT INTO "receipts" VALUES(1587614466873229800,1798587185);
INSERT INTO "receipts" VALUES(1587614466915172842,1798587185);
INSERT INTO "receipts" VALUES(1587614466961310188,1798587185);
INSERT INTO "receipts" VALUES(1587614467007447534,1798587185);
INSERT INTO "receipts" VALUES(1587614467049390576,1798587185);
INSERT INTO "receipts" VALUES(1587614467095527922,1798587185);
INSERT INTO "receipts" VALUES(1587614467137470964,1798587185);
INSERT INTO "receipts" VALUES(1587614467179414006,1798587185);
INSERT INTO "receipts" VALUES(1587614467217162744,1798587185);
INSERT INTO "receipts" VALUES(1587614467254911482,1798587185);
INSERT INTO "receipts" VALUES(1587614467301048828,1798587185);
INSERT INTO "receipts" VALUES(1587614467342991870,1798587185);
INSERT INTO "receipts" VALUES(1587614467389129216,1798587185);
INSERT INTO "receipts" VALUES(1587614467431072258,1798587185);
INSERT INTO "receipts" VALUES(1587614467477209604,1798587185);
INSERT INTO "receipts" VALUES(1587614467523346950,1798587185);
INSERT INTO "receipts" VALUES(1587614467569484296,1798587185);
INSERT INTO "receipts" VALUES(1587614467611427338,1798587185);
INSERT INTO "receipts" VALUES(1587614467670147596,1798587185);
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
INSERT INTO "records" VALUES(1,1587614453124300826,1,1587614453124300826,1587614453124300828,'open',0,1587614453124300828,'roll','done',0,'{"version":2,"value":{"actor":{"name":"Ayla’s “twin” 🏹","user_id":1587614453124300828,"character_id":3,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Swim","move":null,"rank":1,"threshold":3,"opposition":6,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[2,4,4,5,4,5],"extra":0,"removed":[]},"effect":null,"flags":[],"again":null,"in_scene":false,"secret_round":null,"called":false,"joined":false,"task":"Cross the moat","lock_rank":1,"lock_end":null,"sheet_skills":["Swim"],"opened":[],"targets":[],"against":[],"ambush":false,"taken_by":[],"beats":null,"attacker":null}}',1587614453644394538,NULL,1,NULL);
INSERT INTO "records" VALUES(2,1587614453124300826,2,1587614453124300826,1587614453124300828,'open',0,1587614453124300828,'dice','done',0,'{"version":1,"value":{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false,"term":0,"revealed":false,"deleted":false,"number":0},"expression":"4d6kh3 + 2","comment":"","results":[{"working":[{"text":"(","sides":null,"removed":false},{"text":"6","sides":6,"removed":false},{"text":" ","sides":null,"removed":false},{"text":"4","sides":6,"removed":false},{"text":" ","sides":null,"removed":false},{"text":"3","sides":6,"removed":true},{"text":" ","sides":null,"removed":false},{"text":"5","sides":6,"removed":false},{"text":")","sides":null,"removed":false},{"text":" + ","sides":null,"removed":false},{"text":"2","sides":null,"removed":false}],"total":"17","reading":"sum","name":""}],"notes":["Keeps the highest 3."],"working":[],"total":""}}',1587614453807972398,NULL,1,NULL);
INSERT INTO "records" VALUES(3,1587614453124300826,3,1587614453124300826,1587614453124300827,'open',0,1587614453124300827,'action','done',0,'{"version":1,"value":{"actor":{"name":"Mae","user_id":1587614453124300827,"character_id":5,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"action":"Ranged Combat","roll":{"face":5,"score":7,"modifier":0,"beat":10},"modifiers":[],"flags":[],"called":false,"scene_round":null}}',1587614454680387638,NULL,1,NULL);
INSERT INTO "records" VALUES(4,1587614453124300826,4,1587614453124300826,1587614453124300828,'open',0,1587614453124300828,'roll','open',0,'{"version":2,"value":{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Climb","move":null,"rank":3,"threshold":12,"opposition":2,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":null,"effect":null,"flags":[],"again":{"page":0,"form":[],"attempt":{"skill":"Climb","opposition":2,"target":null,"targets":[],"against":null,"dice":null,"advantage":0,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":null,"other_task":false,"effect":null,"ambush":false,"rank":null,"threshold":null,"secret":false},"character":null,"character_id":1,"figure":null,"reacting":false,"parent_id":null,"target_at":null,"result":null,"untrained":false,"target_untrained":false,"browsing":false},"in_scene":false,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[],"against":[],"ambush":false,"taken_by":[],"beats":null,"attacker":null}}',1587614454713942072,NULL,1,NULL);
INSERT INTO "records" VALUES(5,1587614453124300826,5,1587614453124300826,1587614453124300828,'open',0,1587614453124300828,'roll','open',0,'{"version":2,"value":{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Climb","move":null,"rank":3,"threshold":12,"opposition":3,"binding":false,"advantage":6,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[3,1,3,4,3,2,1,2,3],"extra":6,"removed":[]},"effect":null,"flags":[],"again":{"page":0,"form":[],"attempt":{"skill":"Climb","opposition":3,"target":null,"targets":[],"against":null,"dice":null,"advantage":6,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":null,"other_task":false,"effect":null,"ambush":false,"rank":null,"threshold":null,"secret":false},"character":null,"character_id":1,"figure":null,"reacting":false,"parent_id":null,"target_at":null,"result":null,"untrained":false,"target_untrained":false,"browsing":false},"in_scene":false,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[],"against":[],"ambush":false,"taken_by":[],"beats":null,"attacker":null}}',1587614454743302202,NULL,1,NULL);
INSERT INTO "records" VALUES(6,1587614453124300826,6,1587614453124300826,1587614453124300828,'open',0,1587614453124300828,'roll','open',0,'{"version":2,"value":{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Ranged","move":null,"rank":3,"threshold":12,"opposition":2,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[4,2],"extra":0,"removed":[]},"effect":null,"flags":[],"again":{"page":0,"form":[],"attempt":{"skill":"Ranged","opposition":null,"target":"Bram","targets":[],"against":"Reflexes","dice":2,"advantage":0,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":null,"other_task":false,"effect":null,"ambush":false,"rank":null,"threshold":null,"secret":false},"character":null,"character_id":1,"figure":null,"reacting":false,"parent_id":null,"target_at":null,"result":null,"untrained":false,"target_untrained":false,"browsing":false},"in_scene":false,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[{"actor":{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"defences":[{"skill":"Reflexes","rank":2,"threshold":12,"extra":0}],"unanswerable":null,"counter":null,"lowers":false,"applied":null,"in_play":false,"out":false}],"against":["Reflexes"],"ambush":false,"taken_by":[],"beats":null,"attacker":null}}',1587614454789439548,NULL,1,NULL);
INSERT INTO "records" VALUES(7,1587614453124300826,7,1587614453124300826,1587614453124300827,'open',0,NULL,'call','open',0,'{"version":1,"value":{"skill":"Climb","opposition":3,"game":"legends","modifier":0,"invited":[{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0}],"task":null,"stakes":"A long fall","advantage":0,"disadvantage":0,"excused":[],"passed_over":[],"in_scene":false}}',1587614454860742718,NULL,1,NULL);
INSERT INTO "records" VALUES(8,1587614453124300826,8,1587614453124300826,1587614453124300828,'secret',0,1587614453124300828,'roll','done',0,'{"version":2,"value":{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Climb","move":null,"rank":3,"threshold":12,"opposition":3,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[3,1,5],"extra":0,"removed":[]},"effect":null,"flags":[],"again":{"page":0,"form":[],"attempt":{"skill":"Climb","opposition":3,"target":null,"targets":[],"against":null,"dice":null,"advantage":0,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":null,"other_task":false,"effect":null,"ambush":false,"rank":null,"threshold":null,"secret":true},"character":null,"character_id":1,"figure":null,"reacting":false,"parent_id":null,"target_at":null,"result":null,"untrained":false,"target_untrained":false,"browsing":false},"in_scene":false,"secret_round":null,"called":false,"joined":false,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[],"against":[],"ambush":false,"taken_by":[],"beats":null,"attacker":null}}',1587614454894297154,NULL,1,NULL);
INSERT INTO "records" VALUES(9,1587614453124300826,9,1587614453124300826,1587614453124300827,'open',0,NULL,'contest','open',1,'{"version":1,"value":{"parties":[{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Climb","side":{"rank":3,"threshold":12,"advantage":0,"disadvantage":0},"automatic":false,"pool":{"faces":[6,5,3],"extra":0,"removed":[]},"by_judge":false,"rolled_under":"","conditions":[],"waived":[],"added":0},{"actor":{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":"Climb","side":{"rank":3,"threshold":12,"advantage":0,"disadvantage":0},"automatic":false,"pool":null,"by_judge":false,"rolled_under":"","conditions":[],"waived":[],"added":0}],"length":10,"margin":1,"goal":null,"standing":{"victories":[0,0],"disadvantages":[0,1],"red":1},"played":1,"latest":[{"number":1,"pools":[{"faces":[3,3,6],"extra":0,"removed":[]},{"faces":[5,3,2],"extra":0,"removed":[]}],"ruling":{"verdict":"disadvantage","ahead":0,"standing":{"victories":[0,0],"disadvantages":[0,1],"red":1}},"by_judge":[false,false],"notes":["",""]}],"conceded":null,"flags":[],"in_scene":true,"midway":false}}',1587614455137566791,NULL,1,NULL);
INSERT INTO "records" VALUES(10,1587614453124300826,10,1587614453124300826,1587614453124300827,'open',0,NULL,'health','done',0,'{"version":1,"value":{"actor":{"name":"Mae","user_id":1587614453124300827,"character_id":5,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"old":20,"new":18,"full":20}}',1587614455242424395,NULL,1,NULL);
INSERT INTO "records" VALUES(11,1587614453124300826,11,1587614453124300826,1587614453124300827,'open',0,NULL,'fight','open',2,'{"version":2,"value":{"host":{"name":"","user_id":1587614453124300827,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false,"term":0,"revealed":false,"deleted":false,"number":0},"solo":false,"combatants":[{"key":1,"actor":{"name":"Mae","user_id":1587614453124300827,"character_id":5,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"side":"Players","kit":{"tactics":[{"name":"Ranged Combat","pool":7}],"modifiers":[],"weapons":[{"name":"Pistol","bonus":3,"action":"Ranged Combat","multiplier":1}],"conditions":[]},"health":15,"full_health":20,"revision":1,"tracked":true,"default_action":null,"automatic":false,"fudgeable":false,"plan":null,"last":{"action":"Ranged Combat","weapon":"Pistol","declaration":{"pool":7,"offense":6,"offense_bonus":3,"defense_bonus":0,"target":2,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":null,"absent":false},"lost_target":false},{"key":2,"actor":{"name":"Thug 1","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":null,"portrait":false,"term":1,"revealed":false,"deleted":false,"number":1},"side":"NPCs","kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[],"conditions":[]},"health":18,"full_health":20,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":10,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":6,"absent":false},"lost_target":false},{"key":3,"actor":{"name":"Thug 2","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":null,"portrait":false,"term":1,"revealed":false,"deleted":false,"number":2},"side":"NPCs","kit":{"tactics":[{"name":"Combat","pool":12}],"modifiers":[],"weapons":[],"conditions":[]},"health":20,"full_health":20,"revision":0,"tracked":false,"default_action":null,"automatic":true,"fudgeable":true,"plan":null,"last":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":5,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":3,"absent":false},"lost_target":false}],"played":1,"latest":[{"number":1,"moves":[{"key":1,"plan":{"action":"Ranged Combat","weapon":"Pistol","declaration":{"pool":7,"offense":6,"offense_bonus":3,"defense_bonus":0,"target":2,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":null,"absent":false},"faces":{"offense":2,"defense":10},"rolled":{"offense":2,"defense":10}},{"key":2,"plan":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":10,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":6,"absent":false},"faces":{"offense":4,"defense":4},"rolled":{"offense":4,"defense":4}},{"key":3,"plan":{"action":"Combat","weapon":null,"declaration":{"pool":12,"offense":5,"offense_bonus":0,"defense_bonus":0,"target":1,"multiplier":1},"typed":[0,0],"by_judge":false,"d6":3,"absent":false},"faces":{"offense":7,"defense":1},"rolled":{"offense":7,"defense":1}}],"attacks":[{"attacker":1,"target":2,"offense":11,"defense":6,"damage":5,"health_cost":2},{"attacker":2,"target":1,"offense":14,"defense":11,"damage":3,"health_cost":1},{"attacker":3,"target":1,"offense":12,"defense":11,"damage":1,"health_cost":1}],"fallen":[],"step":1}],"pending":[],"previewers":[],"flags":[],"departures":[],"decided":false}}',1587614455544414294,NULL,1,NULL);
INSERT INTO "records" VALUES(12,1587614453124300826,12,1587614453124300826,1587614453124300827,'open',0,NULL,'award','open',0,'{"version":1,"value":{"offers":[{"actor":{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"skill":null,"rank":null}],"skill":"Climb"}}',1587614456613961829,NULL,1,NULL);
INSERT INTO "records" VALUES(13,1587614453124300826,13,1587614453124300826,1587614453124300827,'open',0,NULL,'scene','open',4,'{"version":2,"value":{"game":"legends","title":"The ford","host":{"name":"","user_id":1587614453124300827,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false,"term":0,"revealed":false,"deleted":false,"number":0},"round":1,"participants":[{"key":1,"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},"side":"Players","sheet":null,"manual":false,"out":false,"counters":[{"name":"Wounds","value":1,"most":9}],"conditions":[{"name":"Fog","advantage":0,"disadvantage":1,"skills":["Swim"],"until":3,"modifier":0,"next_turn":false}],"late_in":0},{"key":2,"actor":{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"side":"Players","sheet":null,"manual":false,"out":false,"counters":[{"name":"Wounds","value":1,"most":9}],"conditions":[{"name":"Fog","advantage":0,"disadvantage":1,"skills":["Swim"],"until":3,"modifier":0,"next_turn":false}],"late_in":0},{"key":3,"actor":{"name":"Goblin 1","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,3],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":1},"side":"NPCs","sheet":{"name":"Goblin","npc":true,"hidden":false,"notes":[],"counters":[],"items":[],"threshold":20,"skills":[{"name":"Melee","rank":3,"threshold":null}],"moves":[],"defends_with":[]},"manual":false,"out":false,"counters":[{"name":"Wounds","value":1,"most":9}],"conditions":[{"name":"Fog","advantage":0,"disadvantage":1,"skills":["Swim"],"until":3,"modifier":0,"next_turn":false}],"late_in":0},{"key":4,"actor":{"name":"Goblin 2","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,4],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":2},"side":"NPCs","sheet":{"name":"Goblin","npc":true,"hidden":false,"notes":[],"counters":[],"items":[],"threshold":20,"skills":[{"name":"Melee","rank":3,"threshold":null}],"moves":[],"defends_with":[]},"manual":false,"out":false,"counters":[{"name":"Wounds","value":1,"most":9}],"conditions":[{"name":"Fog","advantage":0,"disadvantage":1,"skills":["Swim"],"until":3,"modifier":0,"next_turn":false}],"late_in":0},{"key":6,"actor":{"name":"Wyrm","user_id":1587614453124300827,"character_id":4,"npc":true,"hidden":true,"place":null,"portrait":false,"term":1,"revealed":false,"deleted":false,"number":0},"side":"NPCs","sheet":null,"manual":false,"out":false,"counters":[{"name":"Wounds","value":1,"most":9}],"conditions":[{"name":"Fog","advantage":0,"disadvantage":1,"skills":["Swim"],"until":3,"modifier":0,"next_turn":false}],"late_in":0}],"departed":[],"off_stage":[{"key":5,"first":{"key":0,"actor":{"name":"Ogre","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":null,"portrait":false,"term":1,"revealed":false,"deleted":false,"number":0},"side":"NPCs","sheet":{"name":"Ogre","npc":true,"hidden":false,"notes":[],"counters":[],"items":[],"threshold":18,"skills":[],"moves":[],"defends_with":[]},"manual":false,"out":false,"counters":[],"conditions":[],"late_in":0},"count":1}],"order":[],"conditions_on_all":[{"name":"Fog","advantage":0,"disadvantage":1,"skills":["Swim"],"until":3,"modifier":0,"next_turn":false}],"counters_on_all":[{"name":"Wounds","value":1,"most":9}],"ticks":[{"key":3,"round":1,"roll_id":15,"acted":true,"ended":[]},{"key":4,"round":1,"roll_id":16,"acted":true,"ended":[]}],"last_key":6,"reversal":{"added":[],"ticked":[],"counters":[]}}}',1587614456743985255,NULL,1,NULL);
INSERT INTO "records" VALUES(14,1587614453124300826,14,1587614453124300826,1587614453124300827,'open',0,1587614453124300827,'group roll','done',0,'{"version":1,"value":{"rollers":[{"name":"Goblin 1","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,3],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":1},{"name":"Goblin 2","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,4],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":2}],"skills":["Melee"]}}',1587614457318604916,NULL,1,NULL);
INSERT INTO "records" VALUES(15,1587614453124300826,15,1587614453124300826,1587614453124300827,'open',0,1587614453124300827,'roll','done',0,'{"version":2,"value":{"actor":{"name":"Goblin 1","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,3],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":1},"skill":"Melee","move":null,"rank":3,"threshold":20,"opposition":2,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[5,6,2],"extra":0,"removed":[]},"effect":null,"flags":[],"again":null,"in_scene":true,"secret_round":null,"called":false,"joined":true,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},"defences":[{"skill":"Reflexes","rank":2,"threshold":12,"extra":0}],"unanswerable":"No reaction is possible: 13 leaves no window under Ayla''s Threshold of 12.","counter":null,"lowers":false,"applied":null,"in_play":true,"out":false}],"against":["Reflexes"],"ambush":false,"taken_by":[],"beats":null,"attacker":null}}',NULL,14,1,NULL);
INSERT INTO "records" VALUES(16,1587614453124300826,16,1587614453124300826,1587614453124300827,'open',0,1587614453124300827,'roll','done',0,'{"version":2,"value":{"actor":{"name":"Goblin 2","user_id":1587614453124300827,"character_id":null,"npc":true,"hidden":false,"place":[13,4],"portrait":false,"term":1,"revealed":false,"deleted":false,"number":2},"skill":"Melee","move":null,"rank":3,"threshold":20,"opposition":2,"binding":false,"advantage":0,"disadvantage":0,"conditions":[],"added":0,"pool":{"faces":[5,5,2],"extra":0,"removed":[]},"effect":null,"flags":[],"again":null,"in_scene":true,"secret_round":null,"called":false,"joined":true,"task":null,"lock_rank":3,"lock_end":null,"sheet_skills":[],"opened":[],"targets":[{"actor":{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},"defences":[{"skill":"Reflexes","rank":2,"threshold":12,"extra":0}],"unanswerable":"No reaction is possible: 12 leaves no window under Bram''s Threshold of 12.","counter":null,"lowers":false,"applied":null,"in_play":true,"out":false}],"against":["Reflexes"],"ambush":false,"taken_by":[],"beats":null,"attacker":null}}',NULL,14,1,NULL);
INSERT INTO "records" VALUES(17,1587614453124300826,17,1587614453124300826,1587614453124300828,'open',0,1587614453124300828,'question','open',0,'{"version":1,"value":{"roller":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},"target":{"name":"Wyrm","user_id":1587614453124300827,"character_id":4,"npc":true,"hidden":true,"place":null,"portrait":false,"term":1,"revealed":false,"deleted":false,"number":0},"means":"Ranged","request":{"page":0,"form":[],"attempt":{"skill":"Ranged","opposition":null,"target":"Wyrm","targets":[],"against":null,"dice":null,"advantage":0,"disadvantage":0,"waived":[],"added":0,"best_keep":false,"task":null,"other_task":false,"effect":null,"ambush":false,"rank":null,"threshold":null,"secret":false},"character":null,"character_id":1,"figure":null,"reacting":false,"parent_id":null,"target_at":null,"result":null,"untrained":false,"target_untrained":false,"browsing":false},"answered":false,"rolled":false}}',1587614457519931514,NULL,1,NULL);
INSERT INTO "records" VALUES(18,1587614453124300826,18,1587614453124300826,1587614453124300827,'open',0,NULL,'welcome','done',0,'{"version":1,"value":{"judges":[{"name":"Judge","user_id":1587614453124300827,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false,"term":0,"revealed":false,"deleted":false,"number":0}],"players":[[{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},{"name":"Ayla","user_id":1587614453124300828,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false,"term":0,"revealed":false,"deleted":false,"number":0}],[{"name":"Bram","user_id":1587614453124300829,"character_id":2,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},{"name":"Bram","user_id":1587614453124300829,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false,"term":0,"revealed":false,"deleted":false,"number":0}],[{"name":"Mae","user_id":1587614453124300827,"character_id":5,"npc":false,"hidden":false,"place":null,"portrait":false,"term":-1,"revealed":false,"deleted":false,"number":0},{"name":"Judge","user_id":1587614453124300827,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false,"term":0,"revealed":false,"deleted":false,"number":0}]],"game":null,"adventure_id":null,"begun":false}}',1587614457628983422,NULL,1,NULL);
INSERT INTO "records" VALUES(19,1587614453124300826,19,1587614453124300826,1587614453124300827,'secret',0,1587614453124300827,'post','done',0,'{"version":1,"value":{"said":{"text":"A *map* of the ford.","speaker":null,"whisper":true,"listeners":[{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0}],"picture":true},"author":"Judge","edited":false}}',1587614458371375236,NULL,1,NULL);
INSERT INTO "records" VALUES(20,1587614453124300826,20,1587614453124300826,1587614453124300828,'open',0,NULL,'item','done',0,'{"version":1,"value":{"event":{"verb":"gain","changes":[{"actor":{"name":"Ayla","user_id":1587614453124300828,"character_id":1,"npc":false,"hidden":false,"place":null,"portrait":true,"term":-1,"revealed":false,"deleted":false,"number":0},"name":"Torches","amount":3,"left":3}]}}}',1587614458430095494,NULL,1,NULL);
INSERT INTO "records" VALUES(21,1587614453124300826,21,1587614453124300826,1587614453124300827,'open',0,NULL,'post','done',0,'{"version":1,"value":{"said":{"text":"The water is high.","speaker":null,"whisper":false,"listeners":[],"picture":false},"author":"Judge","edited":false}}',1587614458790805645,NULL,1,NULL);
INSERT INTO "records" VALUES(22,1587614459193458843,22,1587614459193458843,1587614453124300827,'open',0,NULL,'import','open',0,'{"version":1,"value":{"sheets":5,"lines":33,"waiting":["Ayla","Ayla’s “twin” 🏹","Bram"],"players":[{"name":"","user_id":1587614453124300828,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false,"term":0,"revealed":false,"deleted":false,"number":0},{"name":"","user_id":1587614453124300829,"character_id":null,"npc":false,"hidden":false,"place":null,"portrait":false,"term":0,"revealed":false,"deleted":false,"number":0}]}}',1587614459776467103,NULL,1,NULL);
CREATE TABLE records_mentions (
	row_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_records_mentions PRIMARY KEY (row_id, user_id), 
	CONSTRAINT fk_records_mentions_row_id FOREIGN KEY(row_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "records_mentions" VALUES(6,1587614453124300829);
INSERT INTO "records_mentions" VALUES(7,1587614453124300829);
INSERT INTO "records_mentions" VALUES(9,1587614453124300828);
INSERT INTO "records_mentions" VALUES(9,1587614453124300829);
INSERT INTO "records_mentions" VALUES(12,1587614453124300829);
INSERT INTO "records_mentions" VALUES(13,1587614453124300828);
INSERT INTO "records_mentions" VALUES(13,1587614453124300829);
INSERT INTO "records_mentions" VALUES(15,1587614453124300828);
INSERT INTO "records_mentions" VALUES(16,1587614453124300829);
INSERT INTO "records_mentions" VALUES(17,1587614453124300827);
INSERT INTO "records_mentions" VALUES(18,1587614453124300828);
INSERT INTO "records_mentions" VALUES(18,1587614453124300829);
INSERT INTO "records_mentions" VALUES(19,1587614453124300828);
INSERT INTO "records_mentions" VALUES(22,1587614453124300828);
INSERT INTO "records_mentions" VALUES(22,1587614453124300829);
CREATE TABLE scopes (
	id BIGINT NOT NULL, 
	dm BOOLEAN NOT NULL, 
	judge_role_id BIGINT, 
	left_at BIGINT, 
	CONSTRAINT pk_scopes PRIMARY KEY (id)
);
INSERT INTO "scopes" VALUES(1587614453124300825,0,NULL,NULL);
INSERT INTO "scopes" VALUES(1587614459193458842,0,NULL,NULL);
INSERT INTO "scopes" VALUES(1587614459789050016,0,NULL,NULL);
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
INSERT INTO "seats" VALUES(1587614453124300826,1587614453124300828,'legends',1,3,1);
INSERT INTO "seats" VALUES(1587614453124300826,1587614453124300829,'legends',2,1,0);
INSERT INTO "seats" VALUES(1587614453124300826,1587614453124300827,'marvel',5,1,1);
INSERT INTO "seats" VALUES(1587614459193458843,1587614453124300827,'marvel',6,1,1);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	scope_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	last_number BIGINT NOT NULL, term BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE
);
INSERT INTO "tables" VALUES(1587614453124300826,1587614453124300825,'{"version":1,"value":{"odds":true,"d10s":true,"fudging":false,"damage_per_health":3,"remind_after":720,"game":null,"words":{"skills":["Climb","Swim"],"highest_rank":5,"thresholds":null,"game":null,"proposed":false}}}',21,1);
INSERT INTO "tables" VALUES(1587614459193458843,1587614459193458842,'{"version":1,"value":{"odds":true,"d10s":true,"fudging":false,"damage_per_health":3,"remind_after":720,"game":null,"words":{"skills":["Climb","Swim"],"highest_rank":5,"thresholds":null,"game":null,"proposed":false}}}',22,1);
INSERT INTO "tables" VALUES(1587614459789050017,1587614459789050016,'{"version":1,"value":{"odds":true,"d10s":true,"fudging":false,"damage_per_health":3,"remind_after":0,"game":null,"words":{"skills":[],"highest_rank":null,"thresholds":null,"game":null,"proposed":false}}}',0,1);
CREATE TABLE told (
	scope_id BIGINT NOT NULL, 
	topic TEXT NOT NULL, 
	place BIGINT NOT NULL, 
	CONSTRAINT pk_told PRIMARY KEY (scope_id, topic, place), 
	CONSTRAINT fk_told_scope_id FOREIGN KEY(scope_id) REFERENCES scopes (id) ON DELETE CASCADE
);
INSERT INTO "told" VALUES(1587614459789050016,'no bot user',1587614453124300827);
CREATE TABLE unclaimed (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT fk_unclaimed_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "unclaimed" VALUES(1,1587614459193458843,1587614453124300828,'{"version":1,"value":{"name":"Ayla","sheet":"Name: Ayla\nThreshold: 12\nClimb 3\nRanged 3\nReflexes 2\nMove: Longbow (Ranged against Reflexes; effect HD)\nItems:\n  Torches 3","player_id":"1587614453124300828","player":"Ayla","npc":false,"known":true,"active":true,"portrait":"UklGRnQIAABXRUJQVlA4WAoAAAAQAAAAfwAAfwAAQUxQSPwBAAABkBXbTiRAT0IkIAEJSEACEpCAAyS0BCQgIRKQEAmZtRdI5nciYgJwNDVWXVeA10n0z9WppDebS0VvX/7QpQ85OBNZH0t2JYu+2Rzp+vIkJ4j1dYkuJNEvqwNNPx5kHA39nKNpcemGUgyruulFRtGl23IwKbJuLNmgIrp3N6fr9pNMCawHSjIkiZ5ZzWh67CATaOrBKxoQlx4t5biqx190FA01kONBkdVEyccUUSv7IZcaynRAYDVV0nZZ1Nq2WVODB21EU01ecZsoanXZpKrhF21AQ03n+FlcaryUj4qo/f0LutRFDq8FViclvZRF/WyvdHV10iOa6uyKD5Kov/UONXV5hL8kUa/rH5I63gCQeKYJaOr6BNg3Jajz6b///gWWcwGXbwsIvhUA1bOB35tfg/6ANH1aBTeLONRxP0xvVsLj6stFeDGyH5LxcvdiEl5PywOp+JIu+zjg4yzGNXxP07IVsWUVszph08g2ScbGzaJB2Doua6Rgd+q2zIADsxjScCYNKzji2CImdJwc5nkr4fB22iAcH/kkybCQ+jkzwMi0zpAKO2mcwBGmZtmuwdow91oJBlfZqBNMjryLZJjd9hgEw9P6Tipsp+srDjA/yycNHtJ4jyOcrPJSJ7gZ+A1JcLU9GwRnI9+TDH/pusMBLre/DYLTaf62Co4GVlA4IFIGAADwJACdASqAAIAAPk0gjUQioiGXzKYMKATEsgBnOPAvDz2/RfkB0KHJnhXoGEOeln0X5P/GbtLeYN+g/+R6pfmF863pAP8x1GW8eftD+xX//xVXspkV55rd7ih8kr8bo88pU873p35CZSxCZ6LLGQ9QPbNbacIA5L+/wdNZ8wSux41xUaep0pWSxPQz7PPbb3ZpK7Y8vGeZjq3bCwCMaJjAsjSi+dG5torf9f2f5ZbbR60xlme/AHam0VeOTRpF5d5vJOg3vZKyt0diSu6a+9oo+2Bu6wif3BP1uE9wEjj0tOkrm0NuhgC1JhiBUDOiKH5wF7uhbF/ize58iszPGT/EuTkt7M3I31wHeik7j5VEr+VmpzwfT7URhcxKjKWDLp15w6j27SuvnHbKGimzOfwAAP7+R4A1ckTM9ozuuBTxraQeicLozFuixGUdJ8l8fwvUt80mVmkA+JVIdBoNtjlf4CGzH+67Ictzaup0VbRyPlxo3byO9X0CFbop8EbES7WImZH+e3lfi7nq1TD2z8qkj8ax1BxdXsfPzsnOnjO8ESWS3O/Omfby8CYrsUyALd9T0cIN4a6UAB3r7yVTMij/C0cfjtL911fyJR4C3oMZ58cKKxUp6s2T+cK0ADqYRABPhJ2/eF7hQne8NiJAb6H1qnzVNjrYM8B4CdBHcmrcezBQ0KWaPmcaAq6TRJSj4W1yDorq1ajkGhJZ+WzMRy1uz78t4fLQeeKjwAdqS25indtdTGDO5RUhcE3PfvOIVPebYPy41fbrplrQQ7uY6iKhlHSA+4Sv/pjeFoJ/C7JdbLBYEvW02EE+NPBxnhxmpzmxTFHDDx2zXvDpw3qGVb9NPyYi1ORHgQUpzMAih98vjaU9TTnij6d2Z6KhU/SeNDnpsQrskWeKOYjBro+W7uiZ00I+B36vFxUJE5nKqgyigmDIzlPaBJfiT/qS/NXqHEGmA1V4gqzxfN/KsNGfvA/MpZKrn/OuZ4bfiC7Fy4d73iGx5mGEGiaRkTEO7zqg0vqsz8zN80G2UwmtzbQY9Qx20VkT+VWsS+Nun0KhYwhVHUfjTRbX6yVA8lgpRzJ/sz0fIAoaFB8oiJkYrAxtgyllq3BmKbWXItWEeLE5oxi0EdfZYuBW7qqI+kKUYfQ0zCCI6skD7vFkZqnQKowuaY1MeUVxLutFm/X8jaaj4LkMXv26zFCnOAGSqPVL0uoTVuc1cyXyU7N653nW1cueulbPYuWgtq1zutobz6VqnmGDS+Pb14bv/PTIWYyHwXkjq+t6FFzIKSm3+av+YJnmJZMwly7tH04O8Z5L/2PjnK43GkZA0UflS9lg7Yw+j63UVdzPw7Nz2gJssmHuljkTfURX0ADKCj7B0Py+Ril5oKST+5mpiC1JZyziipU+4eOMpyHJ2nefd5xropsmmy52JzfMSH0qyAy5Oiru+v+z1sGNqXqfge7H7HhB9AA4gXklHUOx+WrQj7gUAe5CI6ayKN1w9R/3pj1GcDOYnsTeEI/jfX+i0kRMdLdJyn7j1F03yHZ3StwUG447cZwkqn9cP0crE46SbaGPBCPogVhf34Avo2RgIsEgrXBZoL9umH2Gj8Os2EA5+uqTfYDqSVc7r/3R1zL+aoJex0y7f/1vvF2wWEy4IBz+nlRzRr3ZqYf61FHSnkkFbUtMaY6LET+h1REhB5wPZzZ3/44OZmHZnPoq2ALT8pEobfakUxps44c3EEzO3PylnvwSIikGxbR+eTtOtk27PeFOzn/+gyqT49JnoK54NS2weSGZpbQN5tv1pKt7Yk5IPVTIek/4/WlMOv4sRs1ngjTq/aGxN0LZz0/72JIonWBF5+WGfmxrDL/+r/6ufza6kSgUI9sn02FJvSewU/m7ZoKRkU5th3DjkfFyV8ZKkf8qMPNL7ZWyGXAjEppBmAB4mhCSJraoEVQGInnyvoUplAkVKEaBQWOAVFubPBfY4Z5+MxI7+ns1XK1TTcRuZ1/q/tclRyYdsBA6m8c0VcBw4w5XvRyLWU7j2YWptspJ1sirICMwLRKPwfc7P1rB6DAara9MetVMuxE9AftSphqxLDsuREUP9alPixjsVMxRWHAtQgDASL5Kb4dhiooH1eJrpWfFRazPgGk87hYYEDcLJwakO94sh23ydIAAAAAA","health_lost":0,"counters":[{"name":"Wounds","value":1,"most":9}],"locks":[]}}');
INSERT INTO "unclaimed" VALUES(2,1587614459193458843,1587614453124300828,'{"version":1,"value":{"name":"Ayla’s “twin” 🏹","sheet":"Name: Ayla’s “twin” 🏹\nThreshold: 3\nSwim 1","player_id":"1587614453124300828","player":"Ayla","npc":false,"known":true,"active":false,"portrait":null,"health_lost":0,"counters":[],"locks":[{"skill":"Swim","task":"Cross the moat","rank":1,"secrecy":"open","seal":null}]}}');
INSERT INTO "unclaimed" VALUES(3,1587614459193458843,1587614453124300829,'{"version":1,"value":{"name":"Bram","sheet":"Name: Bram\nThreshold: 12\nClimb 3\nRanged 3\nReflexes 2","player_id":"1587614453124300829","player":"Bram","npc":false,"known":true,"active":true,"portrait":null,"health_lost":0,"counters":[{"name":"Wounds","value":1,"most":9}],"locks":[]}}');
CREATE TABLE unreminded (
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_unreminded PRIMARY KEY (user_id)
);
INSERT INTO "unreminded" VALUES(1587614453124300829);
CREATE TABLE wounds (
	table_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	lost BIGINT NOT NULL, 
	CONSTRAINT pk_wounds PRIMARY KEY (table_id, character_id), 
	CONSTRAINT fk_wounds_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_wounds_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "wounds" VALUES(1587614453124300826,5,5);
INSERT INTO "wounds" VALUES(1587614459193458843,6,5);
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
CREATE INDEX ix_awaited_user_id ON awaited (user_id);
CREATE INDEX ix_awaited_due_at ON awaited (due_at);
CREATE INDEX ix_records_mentions_user_id ON records_mentions (user_id);
CREATE INDEX ix_log_mentions_user_id ON log_mentions (user_id);
CREATE INDEX ix_drafts_mentions_user_id ON drafts_mentions (user_id);
CREATE INDEX ix_told_place ON told (place);
CREATE INDEX ix_characters_scope_id_plain_key ON characters (scope_id, plain_key);
CREATE INDEX ix_records_user_id ON records (user_id);
CREATE INDEX ix_locks_reader_id ON locks (reader_id);
CREATE INDEX ix_seats_user_id ON seats (user_id);
CREATE INDEX ix_seats_character_id ON seats (character_id);
CREATE INDEX ix_held_terms_user_id ON held_terms (user_id);
CREATE INDEX ix_hidden_npcs_character_id ON hidden_npcs (character_id);
CREATE INDEX ix_handouts_table_id ON handouts (table_id);
CREATE INDEX ix_adventures_scope_id ON adventures (scope_id);
CREATE INDEX ix_adventures_owner_id ON adventures (owner_id);
CREATE INDEX ix_adventure_places_adventure_id ON adventure_places (adventure_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('characters',7);
INSERT INTO "sqlite_sequence" VALUES('log',78);
INSERT INTO "sqlite_sequence" VALUES('records',22);
INSERT INTO "sqlite_sequence" VALUES('locks',1);
INSERT INTO "sqlite_sequence" VALUES('drafts',6);
INSERT INTO "sqlite_sequence" VALUES('adventures',2);
INSERT INTO "sqlite_sequence" VALUES('unclaimed',3);
COMMIT;
