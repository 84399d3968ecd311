/* The edits that can be written as patterns of tokens. In a pattern:
 *   $a any token         $n $m a name           $w a type of number    $g $h (brackets)
 *   $x $y an operand     $v one that is read    $e an expression       $f an argument
 *   $c $d a comparison   $i can leave its block $j && or ||            $o + or the like
 *   $s $t a statement    $b that or a block     $k if, for or while    $z the rest of main
 *   $u one that no if or loop governs
 *   $p a stray print     $q any, without its ;  $l a loop that prints  $r a recursive call */
#include "repair.h"

static const struct rule rules[] = {
    {WORDING, "cause.extra_newline", "printf ( \"\\n\" )", ""},
    {WORDING, "cause.extra_newline", "<< endl", ""},
    {WORDING, "cause.extra_newline", "puts $g", "printf$g"},
    {WORDING, "cause.extra_newline", "println", "print"},
    {WORDING, "cause.extra_newline", "writeln", "write"},
    {WORDING, "edit.extra_text", "$p", ";"},
    {WORDING, "edit.extra_text", "$p $p", ";"},
    {WORDING, "cause.missing_newline", "cout << $e ;", "cout << $e << endl;"},
    {WORDING, "cause.missing_newline", ". print", ".println"},
    {WORDING, "cause.missing_newline", "write", "writeln"},
    {WORDING, "cause.missing_newline", "printf ( \"%d\"", "printf(\"%d\\n\""},
    {WORDING, "edit.missing_newline", "$l", "{ $l putchar('\\n'); }"},
    {WORDING, "cause.wrong_spaces", "printf ( \"%d\"", "printf(\"%d \""},
    {WORDING, "cause.wrong_spaces", "printf ( \"%d%d\\n\"", "printf(\"%d %d\\n\""},
    {WORDING, "cause.freopen", "freopen $g ; freopen $h", ""},
    {WORDING, "cause.freopen", "freopen $g ;", ";"},
    {HARMLESS, "cause.no_return", "$r", "return $r"},
    {LIKELY, "cause.xor_as_power", "2 ^ $x", "(1 << $x)"},
    {LIKELY, "cause.rounding", "$x / $y", "$x * 1.0 / $y"},
    {LIKELY, "cause.rounding", "$x / $y", "(($x - 1) / $y + 1)"},
    {LIKELY, "cause.rounding", "$n /= $y", "$n = ($n - 1) / $y + 1"},
    {LIKELY, "cause.negative_remainder", "$x % $y", "(($x % $y + $y) % $y)"},
    {LIKELY, "edit.off_by_one", "-- $n", "$n--"},
    {LIKELY, "edit.off_by_one", "[ ++ $n", "[$n++"},
    {LIKELY, "edit.wrong_operator", "! $x", "$x"},
    {LIKELY, "edit.wrong_operator", "$n == $e ;", "$n = $e;"},
    {LIKELY, "cause.lost_in_a_swap", "$n = $m ; $m = $n",
     "long long kept = $n; $n = $m; $m = kept"},
    {LIKELY, "cause.never_ends", "while ( scanf $g", "while (scanf$g > 0"},
    {LIKELY, "cause.closing_zero", "& $n ) $a $y )", "&$n) $a $y && $n != 0)"},
    {LIKELY, "cause.closing_zero", "cin >> $n )", "cin >> $n && $n != 0)"},
    {LIKELY, "cause.one_case_only", "scanf $g ; $z", "while (scanf$g > 0) { $z }"},
    {LIKELY, "cause.one_case_only", "scanf ( $e , & $n ) ; $z",
     "while (scanf($e, &$n) > 0 && $n) { $z }"},
    {LIKELY, "cause.one_case_only", "cin >> $e ; $z", "while (cin >> $e) { $z }"},
    {LIKELY, "cause.one_case_only", "cin >> $n ; $z", "while (cin >> $n && $n) { $z }"},
    {LIKELY, "cause.stray_semicolon", "$k $g ; $b", "$k $g $b"},
    {LIKELY, "cause.not_reset", "static $w $n =", "$w $n ="},
    {LIKELY, "cause.short_memset", "memset ( $n , $x , $e )", "memset($n, $x, sizeof $n)"},
    {LIKELY, "cause.shared_counter", "for ( $n =", "for (int $n ="},
    {PLAUSIBLE, "edit.off_by_one", "$v", "($v + 1)"},
    {PLAUSIBLE, "edit.off_by_one", "$v", "($v - 1)"},
    {PLAUSIBLE, "cause.wrong_sign", "$n = $e ;", "$n = $e; if ($n < 0) $n = -$n;"},
    {PLAUSIBLE, "cause.wrong_sign", ", $v ) ;", ", $v < 0 ? -$v : $v);"},
    {PLAUSIBLE, "cause.wrong_condition", "if ( $e )", "if (!($e))"},
    {PLAUSIBLE, "cause.missing_braces", "$k $g $s $t", "$k $g { $s $t }"},
    {PLAUSIBLE, "cause.missing_braces", "$k $g $s $t $u", "$k $g { $s $t $u }"},
    {PLAUSIBLE, "cause.missing_braces", "else $s $t", "else { $s $t }"},
    {PLAUSIBLE, "cause.missing_braces", "if $g if $h $b else", "if $g { if $h $b } else"},
    {PLAUSIBLE, "cause.wrong_flow", "if $g $b $t", "if $g $b else $t"},
    {PLAUSIBLE, "cause.wrong_flow", "else $b", "$b"},
    {PLAUSIBLE, "cause.wrong_flow", "$q ;", "{ $q; return 0; }"},
    {PLAUSIBLE, "edit.misplaced", "$i }", "} $i"},
    {PLAUSIBLE, "edit.misplaced", "$u $t", "$t $u"},
    {PLAUSIBLE, "edit.misplaced", "$u $k $g { $a", "$k $g { $u $a"},
    {PLAUSIBLE, "edit.extra_operand", "$c ? $x :", ""},
    {PLAUSIBLE, "edit.extra_statement", "$s", ";"},
    {UNLIKELY, "edit.extra_operand", "$c $j $d", "$c"},
    {UNLIKELY, "edit.extra_operand", "$c $j $d", "$d"},
    {UNLIKELY, "edit.extra_operand", "$x $o $y", "$x"},
    {UNLIKELY, "edit.extra_operand", "$x $o $y", "$y"},
    {UNLIKELY, "cause.swapped_arguments", "$f , $e", "$e, $f"},
    {UNLIKELY, "cause.swapped_sides", "$x = $v ;", "$v = $x;"},
    {UNLIKELY, "cause.wrong_sign", "$v - $y", "($v > $y ? $v - $y : $y - $v)"},
    {UNLIKELY, "edit.misplaced", "$u $s $t", "$t $u $s"},
    {UNLIKELY, "edit.misplaced", "$u $s $t", "$s $t $u"},
    {UNLIKELY, "cause.wrong_flow", "$u }", "$u break; }"},
    {UNLIKELY, "cause.wrong_flow", "if $g $s", "if$g { $s break; }"},
    {UNLIKELY, "cause.wrong_condition", "else if $g $b }", "else $b }"},
    {UNLIKELY, "cause.wrong_condition", "else if $g $b $t", "else $b $t"},
    {UNLIKELY, "cause.wrong_flow", "while $g $b", "if $g $b"},
    {UNLIKELY, "cause.wrong_flow", "if $g $b $t", "while $g $b $t"},
};

void add_code_edits(struct edits *edits, bool is_c) {
    if (is_c) {
        add_declaration_edits(edits);
        add_statement_edits(edits);
        add_expression_edits(edits, LIKELY);
    }
    for (size_t i = 0; i < COUNT_OF(rules) && (is_c || rules[i].kind == WORDING); i++)
        apply_rule(edits, rules + i);
    if (is_c) add_expression_edits(edits, UNLIKELY);
}
