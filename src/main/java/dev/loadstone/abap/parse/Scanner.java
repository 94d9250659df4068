package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text into tokens. In ABAP the blanks around a sign decide what it is: {@code a-b} is not {@code a - b}. */
final class Scanner {
    private static final Pattern WORD = Pattern.compile("(?:/\\w+/|[\\w$%])[\\w$%/]*+");
    private static final Pattern HYPHENATED = Pattern.compile("[A-Za-z]++(?:-[A-Za-z]++){1,2}+(?![\\w/])");
    private static final Pattern FIELD_SYMBOL = Pattern.compile("<[\\w$%/-]{1,64}>");
    private static final Pattern SIGNED_NUMBER = Pattern.compile("[+-]\\d++(?![\\w.]\\d|\\w)");
    private static final Pattern FRACTION = Pattern.compile("\\d++\\.\\d++");
    private static final Pattern TIGHT = Pattern.compile("\\((?:[\\w$%/<>=!-]{1,200}|\\*\\*?)\\)");
    private static final Pattern PRAGMA = Pattern.compile("##\\w++(?:\\[[^]\\n]*+]){0,9}");
    private static final Pattern SIGN =
            Pattern.compile("(?i)&&=?|\\*\\*|->|=>|\\?TO\\b|[-+*/?<>]=|<>|><|=<|[-+*/=<>()\\[\\],@#~&]");
    private static final Set<String> BEFORE_PARENTHESIS =
            Set.of("AND", "OR", "NOT", "IF", "ELSEIF", "WHILE", "WHERE", "IN", "INTO", "ON", "WHEN");

    private final String text;
    private final ProblemCollector problems;
    private final List<Lexeme> tokens = new ArrayList<>();
    private final Matcher matcher;
    private int index;
    private int line = 1;
    private int lineStart;
    private int openTemplates;
    private int lastTypographyLine;

    private Scanner(String text, ProblemCollector problems) {
        this.text = text;
        this.problems = problems;
        this.matcher = WORD.matcher(text);
    }

    /** What cannot be scanned becomes an INVALID token whose text says why. */
    static List<Lexeme> scan(String text, ProblemCollector problems) {
        return scan(text, 1, problems);
    }

    static List<Lexeme> scan(String text, int firstLine, ProblemCollector problems) {
        Scanner scanner = new Scanner(text, problems);
        scanner.line = firstLine;
        while (scanner.index < text.length()) {
            scanner.next();
        }
        return scanner.tokens;
    }

    private void next() {
        char character = Typography.plain(text.charAt(index));
        if (character != text.charAt(index)) {
            complainOfTypography();
        }
        if (character == '\n') {
            line++;
            lineStart = ++index;
        } else if (character == '\uFEFF') {
            lineStart = ++index;
        } else if (Character.isWhitespace(character)) {
            index++;
        } else if (character == '"' || (character == '*' && index == lineStart)) {
            index = lineEnd();
        } else if (character == '\'' || character == '`') {
            literal(character);
        } else if (character == '|') {
            add(AbapParser.TEMPLATE_START, "|", index + 1);
            templateText();
        } else if (character == '}' && openTemplates > 0) {
            openTemplates--;
            add(Keywords.typeOf("}"), "}", index + 1);
            templateText();
        } else if (character == '.' || character == ':') {
            openTemplates = 0;
            add(character == '.' ? AbapParser.PERIOD : AbapParser.COLON, String.valueOf(character), index + 1);
        } else if (!word()) {
            sign(character);
        }
    }

    private boolean word() {
        boolean escaped = charAt(index) == '!' && isWordPart(charAt(index + 1));
        index += escaped ? 1 : 0;
        boolean selected = touches() && isSelector(last());
        if (!selected
                && !escaped
                && sees(HYPHENATED)
                && (Keywords.typeOf(seen()) != AbapParser.NAME || UnsupportedStatements.isHyphenatedKeyword(seen()))) {
            add(Keywords.typeOf(seen()), seen(), matcher.end());
        } else if (!selected && sees(FRACTION)) {
            invalid("ABAP writes a number with decimals in quotes: '" + seen() + "'.", matcher.end());
        } else if (sees(WORD)) {
            String word = seen();
            int end = matcher.end();
            boolean selecting = charAt(end) == '~' || (charAt(end) == '-' && !Character.isWhitespace(charAt(end + 1)));
            boolean digits = word.chars().allMatch(Character::isDigit);
            int type = digits && !selected
                    ? AbapParser.NUMBER
                    : selected || selecting || escaped ? AbapParser.NAME : Keywords.typeOf(word);
            add(type, word, end);
        } else if (sees(FIELD_SYMBOL)) {
            add(AbapParser.FIELD_SYMBOL, seen(), matcher.end());
        } else {
            return false;
        }
        return true;
    }

    private void sign(char character) {
        boolean attached = touches() && (endsOperand(last()) || endsDereference());
        char following = charAt(index + 1);
        if (character == '#' && sees(PRAGMA)) {
            index = matcher.end();
        } else if (character == '-' && attached && (isWordPart(following) || following == '/')) {
            add(AbapParser.DASH, "-", index + 1);
        } else if (character == '+' && attached && (isWordPart(following) || following == '<')) {
            add(AbapParser.OFFSET, "+", index + 1);
        } else if (character == '('
                && (attached || (touches() && (last().is("#") || last().is("/"))))
                && !(BEFORE_PARENTHESIS.contains(last().text()) && Keywords.isKeyword(last().type()))) {
            add(sees(TIGHT) ? AbapParser.TIGHT_OPEN : AbapParser.CALL_OPEN, "(", index + 1);
        } else if (sees(SIGNED_NUMBER)) {
            add(AbapParser.SIGNED_NUMBER, seen(), matcher.end());
        } else if (character == '*' && touches() && last().is("->")) {
            add(Keywords.typeOf("*"), "*", index + 1);
        } else if (sees(SIGN)) {
            String sign = switch (seen()) {
                case "><" -> "<>";
                case "=<" -> "<=";
                case "=>" -> touches() ? "=>" : ">=";
                default -> seen();
            };
            add(Keywords.typeOf(sign), sign, matcher.end());
        } else if (character == '-') {
            add(Keywords.typeOf("-"), "-", index + 1);
        } else {
            int codePoint = text.codePointAt(index);
            invalid(Typography.unexpected(codePoint), index + Character.charCount(codePoint));
        }
    }

    private void literal(char quote) {
        // A literal that begins with a curly quote has been complained of, and ends at any quote.
        boolean curly = text.charAt(index) != quote;
        StringBuilder value = new StringBuilder();
        for (int end = index + 1; end < text.length() && text.charAt(end) != '\n'; end++) {
            char character = curly ? Typography.plain(text.charAt(end)) : text.charAt(end);
            if (character == quote && charAt(end + 1) != quote) {
                add(quote == '`' ? AbapParser.STRING : AbapParser.TEXT, value.toString(), end + 1);
                return;
            }
            end += character == quote ? 1 : 0;
            value.append(character);
        }
        unclosed(value.chars()
                .filter(character -> character != '\'' && Typography.plain((char) character) == '\'')
                .mapToObj(character -> Typography.complaint((char) character))
                .findFirst()
                .orElse("This text has no closing quote (" + quote + ") on its line."));
    }

    private void templateText() {
        StringBuilder value = new StringBuilder();
        int end = index;
        for (; end < text.length() && "|{}\n".indexOf(text.charAt(end)) < 0; end++) {
            if (text.charAt(end) == '\\') {
                int escape = "|{}\\nrt".indexOf(charAt(++end));
                if (escape < 0) {
                    unclosed("In a string template, a backslash stands before one of | { } \\ n r t.");
                    return;
                }
                value.append("|{}\\\n\r\t".charAt(escape));
            } else {
                value.append(text.charAt(end));
            }
        }
        if (end > index) {
            add(AbapParser.TEMPLATE_TEXT, value.toString(), end);
        }
        switch (charAt(end)) {
            case '|' -> add(AbapParser.TEMPLATE_END, "|", end + 1);
            case '{' -> {
                openTemplates++;
                add(Keywords.typeOf("{"), "{", end + 1);
            }
            case '}' -> unclosed("In a string template, } is written \\}.");
            default -> unclosed("This string template has no closing | on its line.");
        }
    }

    /** Gives up the rest of the line, but keeps its period, so that the next statement is read on its own. */
    private void unclosed(String message) {
        int end = lineEnd();
        String rest = text.substring(lineStart, end).strip();
        invalid(message, end);
        openTemplates = 0;
        if (rest.endsWith(".") || rest.endsWith(",")) {
            add(rest.endsWith(".") ? AbapParser.PERIOD : Keywords.typeOf(","), rest.substring(rest.length() - 1), end);
        }
    }

    private void complainOfTypography() {
        if (lastTypographyLine != line) {
            lastTypographyLine = line;
            problems.stopIfTooMany(here());
            problems.add(CodeProblem.syntax(here(), Typography.complaint(text.charAt(index))));
        }
    }

    private static boolean isSelector(Lexeme token) {
        return token.type() == AbapParser.DASH || token.is("->") || token.is("=>") || token.is("~");
    }

    private static boolean endsOperand(Lexeme token) {
        return token.isWord()
                || token.type() == AbapParser.FIELD_SYMBOL
                || token.type() == AbapParser.NUMBER
                || token.type() == AbapParser.TEXT
                || token.is(")")
                || token.is("]");
    }

    private boolean endsDereference() {
        return last().is("*")
                && tokens.size() > 1
                && tokens.get(tokens.size() - 2).is("->");
    }

    private static boolean isWordPart(char character) {
        return Character.isLetterOrDigit(character) || character == '_' || character == '$' || character == '%';
    }

    private boolean touches() {
        return !tokens.isEmpty() && last().end() == index;
    }

    private Lexeme last() {
        return tokens.get(tokens.size() - 1);
    }

    private boolean sees(Pattern pattern) {
        return matcher.usePattern(pattern).region(index, text.length()).lookingAt();
    }

    private String seen() {
        return matcher.group().toUpperCase(Locale.ROOT);
    }

    private char charAt(int place) {
        return place < text.length() ? text.charAt(place) : '\n';
    }

    private int lineEnd() {
        int end = text.indexOf('\n', index);
        return end < 0 ? text.length() : end;
    }

    private Position here() {
        return new Position(line, index - lineStart + 1);
    }

    private void invalid(String message, int end) {
        add(AbapParser.INVALID, message, end);
    }

    private void add(int type, String value, int end) {
        tokens.add(new Lexeme(type, value, here(), index, end));
        index = end;
    }
}
