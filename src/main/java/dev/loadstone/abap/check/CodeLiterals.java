package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.opensql.dynamic.DataPaths;
import dev.loadstone.abap.query.BwTables;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the literals of a program name. Its dynamic SELECTs can reach no other data and stores, so locks, deltas and the
 * order of chains are known before it runs.
 */
final class CodeLiterals {
    private static final Pattern GENERATED_TABLE = Pattern.compile("(/\\w{1,30}+/[PQMA]\\w{1,40}+)");
    private static final Pattern TABLE_IN_CLAUSE = Pattern.compile("\\b(?:FROM|JOIN)[\\s(]++([\\w/]{1,40}+)");
    private static final Pattern FIRST_OF_JOIN =
            Pattern.compile("^[\\s(]*+([\\w/]{1,40}+)\\s++(?:AS|INNER|LEFT|RIGHT|CROSS|JOIN)\\b");

    /** A literal may hold only the end of a table's name. */
    private static final List<String> PREFIXES = List.of("", "/BIC/", "/BIC/A");

    private final List<List<Statement>> unread = new ArrayList<>();
    private final Set<String> texts = new LinkedHashSet<>();
    private final Set<String> paths = new LinkedHashSet<>();
    private boolean namesTables;

    void add(List<Statement> statements) {
        unread.add(statements);
    }

    private void read() {
        for (Expression.Literal literal : SyntaxTrees.all(unread, Expression.Literal.class)) {
            String text = switch (literal) {
                case Expression.TextLiteral characters -> characters.value();
                case Expression.StringLiteral string -> string.value();
                case Expression.NumberLiteral ignored -> "";
            };
            if (texts.add(text.toUpperCase(Locale.ROOT))) {
                // The bare SY is a message class. Taken for the structure, it would make each clause read the clock.
                DataPaths.in(text).stream().filter(path -> !path.equals("SY")).forEach(paths::add);
            }
        }
        namesTables |= !SyntaxTrees.all(unread, SqlQuery.DynamicSource.class).isEmpty();
        unread.clear();
    }

    /** In the texts so far, all that has the form of a data object's name. */
    List<String> paths() {
        read();
        return List.copyOf(paths);
    }

    /** Not all of them exist. Without a dynamic FROM, only a subquery in a condition can name a table. */
    Set<Name> stores() {
        read();
        return texts.stream()
                .flatMap(
                        text -> Stream.concat(found(TABLE_IN_CLAUSE, text), namesTables ? tablesIn(text) : Stream.of()))
                .flatMap(BwTables::storesMeantBy)
                .collect(Collectors.toUnmodifiableSet());
    }

    private static Stream<String> tablesIn(String text) {
        return Stream.of(
                        found(GENERATED_TABLE, text),
                        found(FIRST_OF_JOIN, text),
                        PREFIXES.stream().map(prefix -> prefix + text.strip()))
                .flatMap(names -> names);
    }

    private static Stream<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1));
    }
}
