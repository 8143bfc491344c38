/* Lists as people publish them: which cells are the pairs, and when the player is asked. */
#include <locale.h>
#include <string.h>

#include "reading.h"

typedef struct {
    const char *text;
    const char *pairs; /* as a pattern, so "*" stands for the rest */
    const char *doubt; /* some of its words, or NULL for none */
} Case;

static void check_file(const LlkWordFile *file, const Case *expected)
{
    g_autofree char *pairs = llk_words_format(file->words);

    g_strdelimit(g_strdelimit(pairs, "\t", '='), "\n", '|');
    g_assert_cmpstr(file->refusal, ==, NULL);
    if (!g_pattern_match_simple(expected->pairs, pairs) || !file->looks_like_list ||
        (expected->doubt == NULL ? file->doubt != NULL
                                 : file->doubt == NULL || !strstr(file->doubt, expected->doubt))) {
        g_test_message("%s\ngave %s\nand the doubt: %s", expected->text, pairs,
                       file->doubt != NULL ? file->doubt : "none");
        g_test_fail();
    }
}

static void check(const Case *cases, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_autoptr(LlkWordFile) file = read_checked(cases[i].text, strlen(cases[i].text));

        check_file(file, &cases[i]);
    }
}

static void test_files(void)
{
    static const Case files[] = {
        {"anki-columns.txt", "桥=bridge, span|咖啡馆=café|河=river|", NULL},
        {"brackets.txt",
         "ladder [ˈlædə]=n.梯子,阶梯|swim [swim]=v.(swam,swum)游泳,游过|kettle [ˈketl]=n.水壶|"
         "rely [riˈlai]=vi.(on,upon)依靠,信赖|meadow [ˈmedəu]=n.草地,牧场|pebble [ˈpebl]=n.卵石|",
         NULL},
        {"japanese.csv", "直す=to mend|骨=bone|海へ=to the sea|誤る=to err|", NULL},
        {"long-meaning.txt",
         "ladder=n. 梯子|kettle=n. 水壶|run=v. 跑，奔跑；*adj. 融化的|meadow=n. 草地|pebble=n. "
         "卵石|",
         NULL},
        {"one-line.txt",
         "ladder=steps; a way up|kettle=a pot for water|meadow=grassland; a field|"
         "pebble=a small stone|",
         NULL},
        {"pinyin.csv", "桥=bridge|河=river|窗户=window|雨伞=umbrella|厨师=cook|地图=map|", NULL},
        {"reading.csv", "港=harbour|畑=field|ゆっくり=slowly|鏡=mirror|煙=smoke|", NULL},
        {"sense-numbers.txt",
         "ladder [ˈlædə]=n. 1. 梯子 2. 晋升途径|kettle [ˈketl]=n. 水壶|"
         "drift [drɪft]=v. 1. 漂流 2. 游荡|pebble [ˈpebl]=n. 卵石|",
         NULL},
        {"shared-sense.csv", "big=大的；重要的|large=大的；大量的|kettle=水壶|ladder=梯子|", NULL},
        {"slashes.txt",
         "night owl=someone who stays up late|early bird=someone who gets up at dawn|"
         "cold feet=sudden doubt before a big step|green thumb=a gift for growing plants|",
         NULL},
        {"stray-bracket.txt",
         "kettle [ˈketl]=n. 水壶|kite [kaɪt]=n. 风筝|ladder [[ˈlædə]=n. 梯子|lamp [læmp]=n. 台灯|"
         "leaf [liːf]=n. 叶子|",
         NULL},
        {"two-line-cards.txt",
         "ladder=steps to climb used by painters|kettle=a pot for water|"
         "meadow=grassland noun, countable|pebble=a small stone|",
         "joined"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path =
            g_test_build_filename(G_TEST_DIST, "words", "corpus", files[i].text, NULL);
        g_autofree char *bytes = NULL;
        gsize length = 0;

        g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));

        g_autoptr(LlkWordFile) file = read_checked(bytes, length);

        check_file(file, &files[i]);
        g_assert_cmpstr(file->title, ==, NULL);
    }
}

#define LOVE "爱=love|杯子=cup|电脑=computer|"

static void test_readings_and_other_forms(void)
{
    static const Case cases[] = {
        {"爱\t愛\tai4\tài\tlove\n杯子\t杯子\tbei1zi5\tbēizi\tcup\n电脑\t電腦\tdian4nao3\tdiànnǎo\tc"
         "omputer",
         LOVE, NULL},
        {"爱,ai,love\n杯子,bei zi,cup\n电脑,diannao,computer", LOVE, NULL},
        {"ài,爱,love,1\nbēizi,杯子,cup,1\ndiànnǎo,电脑,computer,2", LOVE, NULL},
        {"爱,ㄞˋ,love\n杯子,ㄅㄟ ㄗ˙,cup\n电脑,ㄉㄧㄢˋ ㄋㄠˇ,computer", LOVE, NULL},
        {"爱 ài love\n杯子 bēi zi cup\n电脑 diànnǎo computer", LOVE, NULL},
        {"1 爱 ài love\n2 杯子 bēizi cup\n3 电脑 diànnǎo computer", LOVE, NULL},
        {"爱 - ài - love\n杯子 - bēizi - cup\n电脑 - diànnǎo - computer", LOVE, NULL},
        {"爱\t(ài) love\n杯子\t(bēizi) cup\n电脑\t(diànnǎo) computer", LOVE, NULL},
        {"Traditional,Simplified,Pinyin,English\n愛,爱,ài,love\n杯子,杯子,bēizi,cup\n"
         "電腦,电脑,diànnǎo,computer",
         LOVE, NULL},
        {"汉字 拼音 英文\n爱 ai love\n杯子 beizi cup\n电脑 diannao computer", LOVE, NULL},
        {"犬 inu dog\n水 mizu water\n見る miru to see", "犬=dog|水=water|見る=to see|", NULL},
        {"犬\tいぬ dog\n水\tみず water\n見る\tみる<br>to see", "犬=dog|水=water|見る=to see|",
         NULL},
        {"見る,to see\n飲む,to drink\n行く,to go", "見る=to see|飲む=to drink|行く=to go|", NULL},
        {"가격\t價格\tprice\n가게\t\tshop\n가수\t歌手\tsinger", "가격=price|가게=shop|가수=singer|",
         NULL},
        {"ài 爱 love\nbēi zi 杯子 cup\ndiàn nǎo 电脑 computer", LOVE, NULL},
        {"love 爱 ài\ncup 杯子 bēi zi\nhe 他 tā", "love=爱|cup=杯子|he=他|", NULL},
        {"ship\t音标：ʃɪp\t船\nlip\t音标：lɪp\t唇", "ship=船|lip=唇|", NULL},
        {"iron\t[ˈaɪən]\t铁\nribbon\t[ˈrɪbən]\t丝带", "iron=铁|ribbon=丝带|", NULL},
        {"1,爱,ài,愛|爱[ai4]\n2,八,bā,八|八[ba1]", "*", "No column"},
        {"他 tā he\n的 de of\n你 nǐ you", "他=he|的=of|你=you|", NULL},
        {"爱,ài\n杯子,bēizi\n电脑,diànnǎo", "爱=ài|杯子=bēizi|电脑=diànnǎo|", NULL},
        {"爱,愛,ài\n杯子,杯子,bēizi\n电脑,電腦,diànnǎo", "爱=ài|*", "No column"},
        {"食べる,たべる,taberu,to eat\n学校,がっこう,gakkō,school\n,これ,kore,this",
         "食べる=to eat|学校=school|これ=this|", NULL},
        {"たべる\t食べる\t吃\nがっこう\t学校\t学校\nのむ\t飲む\t喝", "食べる=吃|学校=学校|飲む=喝|",
         NULL},
        {"食べる たべる 吃\n飲む のむ 喝\n高い たかい 贵", "食べる=吃|飲む=喝|高い=贵|", NULL},
        {"ねこ,neko,cat\nいぬ,inu,dog\nとり,tori,bird", "ねこ=cat|いぬ=dog|とり=bird|", NULL},
        {"학교,hakgyo,school\n물,mul,water\n선생님,seonsaengnim,teacher\n책,chaek,book\n"
         "도서관,doseogwan,library\n개,gae,dog\n감사합니다,gamsahamnida,thanks\n비,bi,rain",
         "학교=school|물=water|*", NULL},
        {"дом;dom;house\nсобака;sobaka;dog\nхлеб;khleb;bread\nда;da;yes\nмолоко;moloko;milk\n"
         "спасибо;spasibo;thank you\nмедведь;medved;bear\nя;ya;I",
         "дом=house|собака=dog|*", NULL},
        {"cat,kæt,猫\nship,ʃɪp,船\nthink,θɪŋk,想", "cat=猫|ship=船|think=想|", NULL},
        {"cat\t英 [kæt] 美 [kæt]\t猫\nship\tUK /ʃɪp/\t船", "cat=猫|ship=船|", NULL},
        {"cat\t英[kæt] n. 猫\nship\t/ʃɪp/ n. 船\nlip\t[lɪp] 唇", "cat=n. 猫|ship=n. 船|lip=唇|",
         NULL},
        {"der Hund;die Hunde;dog\ndie Katze;die Katzen;cat\ndas Haus;die Häuser;house",
         "der Hund=dog|die Katze=cat|das Haus=house|", NULL},
    };

    check(cases, G_N_ELEMENTS(cases));
}

#define ANIMALS "perro=dog|gato=cat|correr=to run|"

static void test_other_columns(void)
{
    static const Case cases[] = {
        {"w-17,perro,noun,A1,dog,0.31\nw-4,gato,noun,A2,cat,0.2\nw-9,correr,verb,B1,to run,0.1",
         ANIMALS, NULL},
        {"perro,https://a.example/p,p.mp3,dog\ngato,https://a.example/g,g.mp3,cat\n"
         "correr,https://a.example/c,c.mp3,to run",
         ANIMALS, NULL},
        {"perro;El perro come mucho.;dog\ngato;Mi gato es negro.;cat\ncorrer;Me gusta correr.;to "
         "run",
         ANIMALS, NULL},
        {"perro|dog|El perro come.|The dog is eating.\ngato|cat|Veo un gato.|I see a cat.\n"
         "correr|to run|Me gusta correr.|I like to run.",
         ANIMALS, NULL},
        {"basics,perro,dog\nbasics,gato,cat\nbasics,correr,to run", ANIMALS, NULL},
        {"perro\t\tdog\ngato\t\tcat\ncorrer\tto run", ANIMALS, NULL},
        {"1,terse,Using very few words.\n2,wan,Pale and looking ill.",
         "terse=Using very few words.|*", NULL},
        {"big,大,巨大\ncat,猫\nrun,跑,运行,经营\ndog,狗",
         "big=大,巨大|cat=猫|run=跑,运行,经营|dog=狗|", NULL},
        {"I am here.\tIch bin hier.\ttravel\nHow are you?\tWie geht es?\tfriends",
         "I am here.=Ich bin hier.|*", "more than two"},
        {"1\tcat n. 猫\n2\tdog n. 狗\n3\tox n. 牛", "cat=n. 猫|dog=n. 狗|ox=n. 牛|", NULL},
        {"red,rouge,rot\nblue,bleu,blau\ndog,chien,Hund", "red=rouge|*", "more than two columns"},
        {"perro,dog,hound\ngato,cat\ncorrer,to run", "perro=dog,hound|*", "more columns than"},
        {"word,frequency\nthe,900\nof,500", "the=900|*", "No column"},
    };

    check(cases, G_N_ELEMENTS(cases));
}

static void test_headers(void)
{
    static const Case cases[] = {
        {"Palabra;Traducción\nperro;dog\ngato;cat\ncorrer;to run", ANIMALS, NULL},
        {"es,en\nperro,dog\ngato,cat\ncorrer,to run", ANIMALS, NULL},
        {"spanish_word,englishTranslation\nperro,dog\ngato,cat\ncorrer,to run", ANIMALS, NULL},
        {"Meaning,Word type,Word\ndog,animal,perro\ncat,pet,gato\nto run,action,correr", ANIMALS,
         NULL},
        {"Слово,Пример,Перевод\nperro,un perro,dog\ngato,el gato,cat\ncorrer,corre,to run", ANIMALS,
         NULL},
        {"Unit 1\nES,EN,ImageURL\nperro,dog,\ngato,cat,\nUnit 2\nES,EN,ImageURL\ncorrer,to run,",
         ANIMALS, NULL},
        {"My list,,\nBy Ana,2024,\nSpanish,English,Notes\nperro,dog,\ngato,cat,\ncorrer,to run,",
         ANIMALS, NULL},
        {"단어,품사,뜻\n물,명사,water\n가다,동사,to go", "물=water|가다=to go|", NULL},
        {"الكلمة,المعنى\nكلب,dog\nقطة,cat", "كلب=dog|قطة=cat|", NULL},
        {"Left,Right\nдом,家\nкот,猫\nпёс,狗\nлес,森林", "дом=家|*", NULL},
        {"Spanish,Quechua\nperro,allqu\ngato,misi", "perro=allqu|gato=misi|", "first row"},
        {"English,French,German\nred,rouge,rot\ndog,chien,Hund", "red=rouge|*", "more than two"},
        {"big,small\ncat,猫\ndog,狗\nox,牛\nhen,鸡", "big=small|cat=猫|*", NULL},
        {"ich,I\nes,it\nwir,we", "ich=I|es=it|wir=we|", NULL},
        {"answer,réponse\ndog,chien", "answer=réponse|dog=chien|", NULL},
        {"word,Wort\ndog,Hund", "word=Wort|dog=Hund|", NULL},
    };

    check(cases, G_N_ELEMENTS(cases));
}

static void test_dividers(void)
{
    static const Case cases[] = {
        {"go (went, gone),ir\nbe (am; is),ser", "go (went, gone)=ir|be (am; is)=ser|", NULL},
        {"der Hund, -e - dog\ndie Katze, -n - cat", "der Hund, -e=dog|die Katze, -n=cat|", NULL},
        {"perro- dog\ngato -cat\ncorrer - to run", ANIMALS, NULL},
        {"perro-dog\ngato-cat\ncorrer-to run", ANIMALS, NULL},
        {"wan pale, ill\nebb to go down\nyen a wish\nire great anger",
         "wan=pale, ill|ebb=to go down|*", "more than one way"},
        {"Word: wan\nMeaning: pale\nWord: ire\nMeaning: anger\nWord: yen\nMeaning: wish", "*",
         "several lines"},
        {"Bien, gracias,Fine, thanks\nuno,one\ndos,two\ntres, three\nsí,yes",
         "Bien, gracias=Fine, thanks|uno=one|dos=two|tres=three|sí=yes|", NULL},
        {"1.door/ dɔ:/ n.门\n2.saw/ sɔ:/ n.锯", "door/ dɔ:/=n.门|saw/ sɔ:/=n.锯|", NULL},
        {"ship@/ʃɪp/@n. 船\nlip@/lɪp/@n. 唇\nbit@/bɪt/@n. 点", "ship=n. 船|lip=n. 唇|bit=n. 点|",
         NULL},
        {"perro :: dog\ngato :: cat\ncorrer :: to run", ANIMALS, NULL},
        {"perro ~ dog\ngato ~ cat\ncorrer ~ to run", ANIMALS, NULL},
        {"perro@dog\ngato@cat\ncorrer@to run", ANIMALS, NULL},
        {"爱/love\n杯子/cup\n电脑/computer", LOVE, NULL},
        {"爱 # love\n杯子 # cup\n电脑 # computer", LOVE, NULL},
        {"perro    dog\ngato     cat\ncorrer   to run", ANIMALS, NULL},
        {"  \nperro,dog;gato,cat;correr,to run\n  \n", ANIMALS, NULL},
        {"\033[1;32mperro,dog\033[0m\ngato,cat\ncorrer,to run", ANIMALS, NULL},
        {"perro,dog;gato,cat;correr,to run", ANIMALS, NULL},
        {"perro\tdog;gato\tcat;correr\tto run;", ANIMALS, NULL},
        {"perro - dog###gato - cat###correr - to run", ANIMALS, NULL},
        {"perro@@dog$$gato@@cat$$correr@@to run$$", ANIMALS, NULL},
        {"perro\ndog\n\ngato\ncat\n\ncorrer\nto run\n", ANIMALS, NULL},
        {"爱\nlove\n杯子\ncup\n电脑\ncomputer", LOVE, NULL},
        {"un,one\nor a;deux,two;ne,not;et,and;ou,or;si,if;tu,you;il,he", "un=one or a|deux=two|*",
         NULL},
        {"6\" nail\tclavo\n\"so\" he said\tdijo\npipe\ttubo",
         "6\" nail=clavo|\"so\" he said=dijo|*", NULL},
        {"wan [wɒn] adj. pale, ill\nyen (n.) a wish, a longing\nebb /eb/ to go down",
         "wan [wɒn]=adj. pale, ill|yen=(n.) a wish, a longing|ebb /eb/=to go down|", NULL},
        {"use   /juːs; juːz/  n./v. 用\nfilm  胶卷\nwage [weɪdʒ] [常 pl.] 报酬\nox[ɒks]n.牛",
         "use /juːs; juːz/=n./v. 用|film=胶卷|wage [weɪdʒ]=[常 pl.] 报酬|ox[ɒks]=n.牛|", NULL},
        {"cat 英[kæt] 美[kæt] n. 猫\nat 9 a.m. 上午九点",
         "cat 英[kæt] 美[kæt]=n. 猫|at 9 a.m.=上午九点|", NULL},
        {"仕事 (しごと),work\n肉 (にく),meat", "仕事 (しごと)=work|肉 (にく)=meat|", NULL},
        {"cat (猫)\ndog（狗）", "cat=猫|dog=狗|", NULL},
        {"Pets\nperro\tdog\ngato\tcat\nVerbs\ncorrer\tto run", ANIMALS, NULL},
        {"perro,dog\nuno\ndos\ntres\ngato,cat\ncorrer,to run", ANIMALS, "Many lines"},
    };

    check(cases, G_N_ELEMENTS(cases));
}

static void test_anki_and_markdown(void)
{
    static const Case cases[] = {
        {"#separator:Pipe\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
         "#tags column:6\nabc|Basic|Pets|{{c1::perro::a pet}}|<img src=\"d.png\">dog|x\n"
         "def|Other|Home|gato[sound:g.mp3]|<div>cat</div>|y\nghi|Third|Verbs|correr|to&#32;run|z",
         ANIMALS, NULL},
        {"#columns:Back\tFront\ndog\tperro\ncat\tgato\nto run\tcorrer", ANIMALS, NULL},
        {"perro\t<b>dog</b>\ngato\tcat&nbsp;\ncorrer\tto<br>run", ANIMALS, NULL},
        {"#separator:tab\nThe {{c1::dog::a pet}} barks\t\nI {{c1::eat}} {{c2::rice}}\t",
         "dog=The … barks|eat=I … rice|", NULL},
        {"#html:false\nbold\t<b>x</b>", "bold=<b>x</b>|", NULL},
        {"# Spanish\n\nSome words, to learn.\n\n| # | Uno | Dos |\n|--|:--|--|\n| 1 | **perro** | "
         "dog |\n"
         "| 2 | `gato` | *cat* |\n\n## Verbs\n\n| Dos | Uno |\n|--|--|\n| to run | "
         "[correr](a/b.md) |",
         ANIMALS, NULL},
        {"## Pets\n- **perro** – dog\n- **gato** – cat\n\n## Verbs\n* **correr**: to run", ANIMALS,
         NULL},
        {"---\ntags: a, b\n---\nSome words, to learn.\n1. **perro**: dog\n   - Example: Un perro.\n"
         "2. **gato**: cat\n   - Example: Un gato.\n3. **correr**: to run\n   - Example: Corre.",
         ANIMALS, NULL},
        {"|Word|Meaning|\n|-|-|\n|perro|dog|\n\n|C|D|\n|-|-|\n|gato|cat|", "perro=dog|gato=cat|",
         "several tables"},
    };

    check(cases, G_N_ELEMENTS(cases));
}

static void test_what_lies_around_the_pairs(void)
{
    static const Case cases[] = {
        {"These are the words that we use this term, so learn them well.\n\n"
         "aqua - water\nterra - land\nsilva - forest\nvia - road\n",
         "aqua=water|terra=land|silva=forest|via=road|", NULL},
        {"# 📅 Monday\n## 📘 Lesson\n## 📘 Words\n## 📘 Nouns\n| German | English |\n|-|-|\n| Hund | "
         "dog |\n| Katze | cat |\n",
         "Hund=dog|Katze=cat|", NULL},
        {"| Unit | Topic |\n|-|-|\n| [Unit 1](#unit-1) | Pets |\n| [Unit 2](#unit-2) | Food |\n\n"
         "| Korean | English |\n|-|-|\n| 개 | dog |\n| 밥 | rice |\n",
         "개=dog|밥=rice|", NULL},
        {"| cane | dog |\n|-|-|\n| gatto | cat |\n| topo | mouse |\n",
         "cane=dog|gatto=cat|topo=mouse|", NULL},
        {"| Hund | Dog |\n|-|-|\n| Katze | Cat |\n| Maus | Mouse |\n", "Katze=Cat|Maus=Mouse|",
         "first row"},
        {"한자,히라가나,뜻\n山,やま,산\n川,かわ,강\n空,そら,하늘\n", "山=산|川=강|空=하늘|", NULL},
        {"- pera (pear)\n- buon viaggio (have a good trip)\n- uovo (egg) -- uova\n- mela (apple)\n",
         "pera=pear|buon viaggio=have a good trip|uovo=egg|mela=apple|", "more than one way"},
        {"elma.olma\nana yemek.asosiy taom\nsu.suv\n", "elma=olma|ana yemek=asosiy taom|su=suv|",
         NULL},
        {"#\n# French\n#\nthe first day\nle premier jour\n\nthank you\nmerci\n\nsee you soon\nà "
         "bientôt\n",
         "the first day=le premier jour|thank you=merci|see you soon=à bientôt|", NULL},
        {"1lamp n.台灯\n2leaf n.叶子\n3lemon n.柠檬\n4lion n.狮子\n",
         "lamp=n.台灯|leaf=n.叶子|lemon=n.柠檬|lion=n.狮子|", NULL},
        {"3D,立体\n4K,超高清\n2nd,第二\n5G,第五代\n", "3D=立体|4K=超高清|2nd=第二|5G=第五代|",
         NULL},
        {"1st,第一\n2nd,第二\n3rd,第三\n4th,第四\n", "1st=第一|2nd=第二|3rd=第三|4th=第四|", NULL},
        {"1月,January\n2月,February\n3月,March\n4月,April\n",
         "1月=January|2月=February|3月=March|4月=April|", NULL},
        {"kana,romaji,meaning\nやま,yama,山\nかわ,kawa,河\nそら,sora,天空\n",
         "やま=山|かわ=河|そら=天空|", NULL},
        {"Russian,English,Vocabulary\nдом,house,noun\nкот,cat,noun\nидти,to "
         "go,verb\nлес,forest,noun\n",
         "дом=house|кот=cat|идти=to go|лес=forest|", NULL},
        {"one-1\nsix-6\nten-10\npear-梨\nmilk-牛奶\n", "one=1|six=6|ten=10|pear=梨|milk=牛奶|",
         NULL},
        {"record\tn. [ˈrekɔːd] v. [rɪˈkɔːd]\t记录\nlamp\t美 [læmp]\t台灯\n",
         "record=记录|lamp=台灯|", NULL},
        {"[source]: https://example.org/words\nleer — to read\nver — to see\nir — to go\n",
         "leer=to read|ver=to see|ir=to go|", NULL},
        {"| Word | Meaning |\n|-|-|\n| an\\|rufen | to call |\n", "an|rufen=to call|", NULL},
        {"стол (table)\nокно (window)\nдверь (a door (of a room))\n",
         "стол=table|окно=window|дверь=a door (of a room)|", NULL},
        {"#separator:tab\nMy First Spanish Deck gato\tMy First Spanish Deck gato cat\n"
         "My First Spanish Deck perro\tMy First Spanish Deck perro dog\n",
         "My First*", "from Anki"},
        {"rosa,\"1d,f\",rose\nservus,\"2d,m\",slave\namo,1c,to love\neo,irreg,to "
         "go\n",
         "rosa=rose|servus=slave|amo=to love|eo=to go|", NULL},
        {"german_word,eng_word,german_sntc\nessen,to eat,Wir gehen heute ins Lokal\nlaufen,to "
         "run,Er ist sehr schnell\n",
         "essen=to eat|laufen=to run|", "more than two columns"},
        {"der Grund\tPlural: Gründe\treason\tEr nannte keinen einzigen Grund für die Absage.\tHe "
         "did not give a single reason for refusing.\tB2 level\n"
         "der Rahmen\tPlural: Rahmen\tframe, context\tDas Bild hängt in einem Rahmen aus altem "
         "Holz.\tThe picture hangs in a frame of very old wood.\tB2 level\n"
         "die Wiese\tPlural: Wiesen\tmeadow\tHinter dem Haus liegt eine große grüne Wiese.\tBehind "
         "the house there lies a large green meadow.\tB2 level\n",
         "der Grund=reason|der Rahmen=frame, context|die Wiese=meadow|", NULL},
    };

    check(cases, G_N_ELEMENTS(cases));
}

static void test_one_line_is_laid_out(void)
{
    g_autoptr(GString) line = g_string_new(NULL);

    for (int i = 0; i < 1000; i++)
        g_string_append_printf(line, "word%d,meaning %d;", i, i);

    g_autoptr(LlkWordFile) file = read_checked(line->str, line->len);

    g_assert_cmpint(llk_words_count(file->words), ==, 1000);
    g_assert_cmpstr(file->doubt, ==, NULL);
    g_assert_cmpstr(file->text, ==, g_strdelimit(line->str, ";", '\n'));
}

/* Random bytes are seldom UTF-8, so the fuzzer is slow to reach what these do. */
static void test_any_text_reads_the_same_again(void)
{
    static const char *const pieces[] = {
        "cat",  "to run",  "猫",    "ài",    "ねこ",   "물",        "дом",
        "Word", "English", "n.",    "[kæt]", "/ʃɪp/",  "1",         "2. ",
        "\n",   "\n",      "\n",    "\n\n",  "\t",     ",",         ",",
        ";",    "，",      " ",     " ",     " - ",    "-",         ":",
        "|",    "\n|-|\n", "//",    "(",     ")",      "[",         "\"",
        "**",   "# ",      "&amp;", "<br>",  "{{c1::", "#columns:", "#html:true\n",
    };
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);

    for (int i = 0; i < 2000; i++) {
        g_autoptr(GString) text = g_string_new(NULL);

        for (int count = g_rand_int_range(chance, 1, 40); count > 0; count--)
            g_string_append(text, pieces[g_rand_int_range(chance, 0, G_N_ELEMENTS(pieces))]);
        llk_word_file_free(read_checked(text->str, text->len));
    }
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/words/guessing/files", test_files);
    g_test_add_func("/words/guessing/readings-and-other-forms", test_readings_and_other_forms);
    g_test_add_func("/words/guessing/other-columns", test_other_columns);
    g_test_add_func("/words/guessing/headers", test_headers);
    g_test_add_func("/words/guessing/dividers", test_dividers);
    g_test_add_func("/words/guessing/anki-and-markdown", test_anki_and_markdown);
    g_test_add_func("/words/guessing/around-the-pairs", test_what_lies_around_the_pairs);
    g_test_add_func("/words/guessing/one-line-is-laid-out", test_one_line_is_laid_out);
    g_test_add_func("/words/guessing/any-text-reads-the-same-again",
                    test_any_text_reads_the_same_again);
    return g_test_run();
}
