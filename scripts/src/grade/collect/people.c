#include "collect.h"

enum { CHINESE_SIZE = 3 };

static bool is_among(const char *list, const char *word) {
    return strstr(list, format(" %.*s ", (int)strcspn(word, " 0123456789"), word)) != NULL;
}

bool is_usual_word(const char *words) {
    return is_among(" main src source solution code test untitled project debug release x "
                    "consoleapplication old new final hw homework task problem p q "
                    "源 未命名 源代码 代码 作业 ",
                    words);
}

/* A Chinese name is a surname and one or two characters more. Any Latin word might be a name. */
static bool may_be_a_name(const char *word) {
    static const char surnames[] =
        "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶"
        "魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖金韦贾夏付傅邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾"
        "龚邵万覃武钱戴严欧莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申耿关兰焦";
    static const char of_work[] = " hdu hdoj nim sg game stone stones ac wa tle ans answer sol try "
                                  "copy fix fixed brute fast slow gen version week lab cs cpp txt ";
    size_t size = strlen(word);
    if (is_usual_word(word) || is_among(of_work, word) || strpbrk(word, "0123456789")) return false;
    if ((unsigned char)*word < 0xE3) return size > 1;
    return size > CHINESE_SIZE && size <= (size_t)3 * CHINESE_SIZE &&
           strstr(surnames, format("%.*s", CHINESE_SIZE, word));
}

const char *person_in(const char *name) {
    struct names words = {0};
    struct text person = {0};
    add_words(&words, folded(name));
    for (size_t i = 0; i < words.count; i++)
        if (student_number(words.name[i]) || may_be_a_name(words.name[i]))
            text_print(&person, "%s ", words.name[i]);
    return text_string(&person);
}

bool is_a_batch(const char *name) {
    static const char *const marks[] = {"班", "补交", "迟交", "晚交", "重交"};
    static const char latin[] = " class section group batch late resubmit resubmitted submissions ";
    struct names words = {0};
    bool has_mark = false, has_person = student_number(name) != NULL;
    add_words(&words, folded(name));
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.name[i];
        for (size_t k = 0; k < COUNT_OF(marks); k++) {
            const char *mark = strstr(word, marks[k]);
            if (mark) word = substring(word, (size_t)(mark - word));
            has_mark |= mark != NULL;
        }
        if (is_among(latin, word)) has_mark = true;
        else has_person |= may_be_a_name(word);
    }
    return has_mark && !has_person;
}
