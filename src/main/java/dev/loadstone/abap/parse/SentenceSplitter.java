package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits text into statements, and expands chains, macros and includes. */
final class SentenceSplitter {
    private static final Pattern PLACEHOLDER = Pattern.compile("&([1-9])");
    private static final int INCLUDE_DEPTH = 20;

    private final IncludeSource includes;
    private final ProblemCollector problems;
    private final List<Sentence> sentences = new ArrayList<>();
    private final Map<String, String> macros = new HashMap<>();
    private int tokenCount;
    private long expandedCharacters;
    private long includedCharacters;

    private SentenceSplitter(IncludeSource includes, ProblemCollector problems) {
        this.includes = includes;
        this.problems = problems;
    }

    static List<Sentence> of(String text, ProblemCollector problems) {
        return of(text, 1, IncludeSource.none(), problems);
    }

    static List<Sentence> of(String text, int firstLine, IncludeSource includes, ProblemCollector problems) {
        SentenceSplitter splitter = new SentenceSplitter(includes, problems);
        List<Lexeme> tokens = Scanner.scan(text, firstLine, problems);
        SqlScript.refuseBareBody(tokens);
        splitter.split(text, tokens, 0);
        return splitter.sentences;
    }

    private void split(String text, List<Lexeme> tokens, int macroDepth) {
        int start = 0;
        while (start < tokens.size()) {
            int end = indexOf(tokens, start, token -> token.type() == AbapParser.PERIOD);
            List<Lexeme> words = tokens.subList(start, end);
            Lexeme last = tokens.get(Math.min(end, tokens.size() - 1));
            if (end == tokens.size() && words.stream().noneMatch(word -> word.type() == AbapParser.INVALID)) {
                // As a last word, this gives the statement one problem, whatever else is wrong with it.
                words = new ArrayList<>(words);
                words.add(new Lexeme(
                        AbapParser.INVALID,
                        "Expected a period, but found the end of the code.",
                        last.at(),
                        last.end(),
                        last.end()));
            }
            if (words.size() == 2 && words.get(0).is("DEFINE") && end < tokens.size()) {
                int close = skipTo("END-OF-DEFINITION", text, tokens, end);
                int bodyEnd = close < tokens.size() ? tokens.get(close).start() : text.length();
                macros.put(words.get(1).text(), text.substring(last.end(), bodyEnd));
                end = indexOf(tokens, close, token -> token.type() == AbapParser.PERIOD);
            } else if (!words.isEmpty()) {
                chain(text, words, last.at(), macroDepth);
                if (words.size() > 1 && words.get(0).is("EXEC") && words.get(1).is("SQL")) {
                    end = indexOf(tokens, end, token -> token.is("ENDEXEC"));
                } else if (SqlScript.begins(words)) {
                    end = Math.max(end, indexOf(tokens, end, token -> token.is("ENDMETHOD")) - 1);
                }
            }
            start = end + 1;
        }
    }

    private int skipTo(String closer, String text, List<Lexeme> tokens, int from) {
        int close = indexOf(tokens, from, token -> text.regionMatches(true, token.start(), closer, 0, closer.length()));
        if (close == tokens.size()) {
            problems.add(CodeProblem.syntax(tokens.get(from).at(), "This macro has no " + closer + "."));
        }
        return close;
    }

    private void chain(String text, List<Lexeme> words, Position end, int macroDepth) {
        int colon = indexOf(words, 0, token -> token.type() == AbapParser.COLON);
        if (colon == words.size()) {
            add(text, new Sentence(words, words.get(0).at(), end), macroDepth);
            return;
        }
        List<Lexeme> current = new ArrayList<>(words.subList(0, colon));
        int depth = 0;
        for (int index = colon + 1; index <= words.size(); index++) {
            Lexeme word = index < words.size() ? words.get(index) : null;
            if (word == null || (word.is(",") && depth <= 0)) {
                if (!current.isEmpty()) {
                    Position at =
                            current.get(current.size() > colon ? colon : 0).at();
                    add(text, new Sentence(current, at, word == null ? end : word.at()), macroDepth);
                }
                current = new ArrayList<>(words.subList(0, colon));
                depth = 0;
            } else if (word.type() != AbapParser.COLON) {
                depth += word.opens() ? 1 : word.closes() ? -1 : 0;
                current.add(word);
            }
        }
    }

    private void add(String text, Sentence sentence, int macroDepth) {
        tokenCount += sentence.words().size();
        if (tokenCount > ParserLimits.TOKENS) {
            throw ParserLimits.exceeded(
                    sentence.at(), "A routine may have at most %,d words and signs.", ParserLimits.TOKENS);
        }
        String macro = macros.get(sentence.keyword());
        if (isInclude(sentence)) {
            include(sentence, macroDepth);
        } else if (macro == null || sentence.words().stream().anyMatch(word -> word.type() == AbapParser.INVALID)) {
            sentences.add(sentence);
        } else if (macroDepth == ParserLimits.MACRO_DEPTH) {
            throw ParserLimits.exceeded(
                    sentence.at(), "Macros may be nested at most %d deep.", ParserLimits.MACRO_DEPTH);
        } else {
            String expansion = expand(macro, arguments(text, sentence.words()), sentence.at());
            // What is wrong with the macro's characters was reported where it is defined.
            List<Lexeme> tokens = Scanner.scan(expansion, new ProblemCollector());
            split(
                    expansion,
                    tokens.stream().map(token -> token.movedTo(sentence.at())).toList(),
                    macroDepth + 1);
        }
    }

    private static boolean isInclude(Sentence sentence) {
        int size = sentence.words().size();
        return sentence.keyword().equals("INCLUDE")
                && (size == 2 || (size == 4 && sentence.has(2, "IF FOUND")))
                && (sentence.words().get(1).isWord() || sentence.words().get(1).type() == AbapParser.FIELD_SYMBOL)
                && !Set.of("TYPE", "STRUCTURE").contains(sentence.word(1));
    }

    private void include(Sentence sentence, int macroDepth) {
        String name = sentence.word(1);
        Position at = sentence.words().get(1).at();
        LibraryDefinition library = includes.libraries().apply(name).orElse(null);
        List<Name> open = includes.inclusions().around(at.line());
        if (library == null) {
            if (!sentence.has(2, "IF FOUND")) {
                problems.add(CodeProblem.unknownName(at, "Unknown include " + name + ".", name));
            }
        } else if (!library.include()) {
            problems.add(CodeProblem.syntax(at, "The library " + name + " is no include: it lacks include: true."));
        } else if (open.contains(library.name())) {
            problems.add(CodeProblem.syntax(at, "The include " + name + " includes itself."));
        } else if (open.size() == INCLUDE_DEPTH) {
            throw ParserLimits.exceeded(at, "Includes may be nested at most %d deep.", INCLUDE_DEPTH);
        } else if (includes.inclusions().isFull()) {
            throw ParserLimits.exceeded(at, "A program may run at most %,d INCLUDE statements.", Inclusions.MOST);
        } else {
            includedCharacters += library.code().length();
            if (includedCharacters > ParserLimits.CHARACTERS) {
                throw ParserLimits.exceeded(at, "Includes may add at most %,d characters.", ParserLimits.CHARACTERS);
            }
            int firstLine = includes.inclusions().add(library.name(), at);
            split(library.code(), Scanner.scan(library.code(), firstLine, problems), macroDepth);
        }
    }

    private String expand(String macro, List<String> arguments, Position at) {
        spend(macro.length(), at);
        return PLACEHOLDER.matcher(macro).replaceAll(placeholder -> {
            int number = Integer.parseInt(placeholder.group(1));
            String argument = number <= arguments.size() ? arguments.get(number - 1) : "";
            spend(argument.length(), at);
            return Matcher.quoteReplacement(argument);
        });
    }

    private void spend(int characters, Position at) {
        expandedCharacters += characters;
        if (expandedCharacters > ParserLimits.CHARACTERS) {
            throw ParserLimits.exceeded(at, "Macros may expand to at most %,d characters.", ParserLimits.CHARACTERS);
        }
    }

    /** A macro's arguments are what blanks separate, in upper case apart from literals. */
    private static List<String> arguments(String text, List<Lexeme> words) {
        List<String> arguments = new ArrayList<>();
        StringBuilder argument = new StringBuilder();
        for (int index = 1; index < words.size(); index++) {
            Lexeme word = words.get(index);
            String written = text.substring(word.start(), word.end());
            argument.append(word.isLiteral() ? written : written.toUpperCase(Locale.ROOT));
            if (index + 1 == words.size() || words.get(index + 1).start() != word.end()) {
                arguments.add(argument.toString());
                argument.setLength(0);
            }
        }
        return arguments;
    }

    private static int indexOf(List<Lexeme> tokens, int from, Predicate<Lexeme> wanted) {
        int index = from;
        while (index < tokens.size() && !wanted.test(tokens.get(index))) {
            index++;
        }
        return index;
    }
}
