package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads a function module's interface from the comment that the Function Builder writes below FUNCTION. */
final class FunctionComments {
    private static final Pattern DECORATION = Pattern.compile("\\*\"(?:-.*|\\*.*|.*:\\s*)");

    private final String text;
    private final IncludeSource includes;
    private final Map<String, List<String>> linesByText = new HashMap<>();
    private final SentenceParser parser;
    private final ProblemCollector problems;

    FunctionComments(String text, IncludeSource includes, SentenceParser parser, ProblemCollector problems) {
        this.text = text;
        this.includes = includes;
        this.parser = parser;
        this.problems = problems;
    }

    Procedure.Signature below(Sentence function) {
        int first = function.end().line();
        List<String> lines =
                linesByText.computeIfAbsent(includes.textOf(first, text), code -> List.of(code.split("\r?\n", -1)));
        StringBuilder code = new StringBuilder();
        for (String line : lines.subList(Inclusions.inText(first), lines.size())) {
            if (!line.isBlank() && !line.startsWith("*\"")) {
                break;
            }
            code.append(line.isBlank() || DECORATION.matcher(line).matches() ? "" : "  " + line.substring(2))
                    .append('\n');
        }
        List<Lexeme> words = Scanner.scan(code.toString(), problems).stream()
                .map(word -> word.movedTo(
                        new Position(word.at().line() + first, word.at().column())))
                .toList();
        if (words.isEmpty()) {
            return new Procedure.Signature(List.of(), List.of(), null);
        }
        ParserLimits.checkStatement(words);
        Sentence sentence = new Sentence(
                words, words.get(0).at(), words.get(words.size() - 1).at());
        return DeclarationBuilder.signature(
                parser.parse(sentence, AbapParser::functionInterface).signature());
    }
}
