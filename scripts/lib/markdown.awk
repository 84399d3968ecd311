# Turns a statement into HTML or LaTeX. It knows headings, paragraphs, `code` and code blocks.
#   -v format=html|tex
#   -v from=A -v to=B   print sections A..B only; 0 is the story, and each ## starts the next
#   -v bare=1           leave out the headings
function escaped(text,    out, i, c) {
    for (i = 1; i <= length(text); i++) {
        c = substr(text, i, 1)
        out = out ((format, c) in swap ? swap[format, c] : c)
    }
    return out
}

function inline(text,    pieces, count, i, out) {
    count = split(text, pieces, /`/) # given a string, the awk of macOS splits at line ends too
    for (i = 1; i <= count; i++)
        out = out (i % 2 ? escaped(pieces[i]) : marked("code", escaped(pieces[i])))
    return out
}

function marked(kind, text) { return opening[format, kind] text closing[format, kind] }

function define(kind, html_tag, tex_opening, tex_closing) {
    opening["html", kind] = "<" html_tag ">"
    closing["html", kind] = "</" html_tag ">"
    opening["tex", kind] = tex_opening
    closing["tex", kind] = tex_closing
}

function emit(kind, text) {
    if (section >= from && section <= to) print marked(kind, text)
}

function end_paragraph() {
    if (paragraph != "") emit("paragraph", inline(paragraph))
    paragraph = ""
}

BEGIN {
    section = 0
    define("title", "h1", "\\problemname{", "}\n")
    define("heading", "h2", "\\section*{", "}\n")
    define("paragraph", "p", "", "\n")
    define("code", "code", "\\texttt{", "}")
    define("block", "pre", "\\begin{verbatim}\n", "\\end{verbatim}\n")
    swap["html", "&"] = "&amp;"; swap["html", "<"] = "&lt;"; swap["html", ">"] = "&gt;"
    split("& % $ # _ { }", specials, " ")
    for (i in specials) swap["tex", specials[i]] = "\\" specials[i]
    swap["tex", "<"] = "\\textless{}"; swap["tex", ">"] = "\\textgreater{}"
    swap["tex", "^"] = "\\textasciicircum{}"; swap["tex", "~"] = "\\textasciitilde{}"
    swap["tex", "\\"] = "\\textbackslash{}"
}
/^```/ {
    end_paragraph()
    if (in_block) emit("block", format == "tex" ? block : escaped(block))
    in_block = !in_block
    block = ""
    next
}
in_block { block = block $0 "\n"; next }
/^#/ {
    end_paragraph()
    section += /^## /
    if (!bare) emit(/^# / ? "title" : "heading", inline(substr($0, index($0, " ") + 1)))
    next
}
/^$/ { end_paragraph(); next }
{ paragraph = paragraph (paragraph == "" ? "" : "\n") $0 }
END { end_paragraph() }
