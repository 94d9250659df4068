package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.opensql.dynamic.DataPaths;
import dev.loadstone.abap.query.BwTables;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the literals of a program name. Its dynamic SELECTs can reach no other data, and unless it computes the name of
 * a table no other stores. So locks, deltas and the order of chains are known before it runs.
 */
final class CodeLiterals {
    private static final Pattern GENERATED_TABLE = Pattern.compile("(/\\w{1,30}+/[PQMA]\\w{1,40}+)");
    private static final Pattern TABLE_IN_CLAUSE = Pattern.compile("\\b(?:FROM|JOIN)[\\s(]++([\\w/]{1,40}+)");
    private static final Pattern FIRST_OF_JOIN =
            Pattern.compile("^[\\s(]*+([\\w/]{1,40}+)\\s++(?:AS|INNER|LEFT|RIGHT|CROSS|JOIN)\\b");

    /** A literal may hold only the end of a table's name. */
    private static final List<String> PREFIXES = List.of("", "/BIC/", "/BIC/A");

    private final List<List<Statement>> code = new ArrayList<>();
    private final List<List<Statement>> unread = new ArrayList<>();
    private final Set<String> texts = new LinkedHashSet<>();
    private final Set<String> paths = new LinkedHashSet<>();
    private final Set<String> tableVariables = new HashSet<>();
    private boolean namesTables;

    void add(List<Statement> statements) {
        code.add(statements);
        unread.add(statements);
    }

    /** The operand of a dynamic FROM. */
    void noteTableName(Expression operand, boolean isConstant) {
        namesTables = true;
        if (!isConstant) {
            tableVariables.add(nameOf(operand));
        }
    }

    /** False if each variable after FROM is given a literal, and is used for nothing else. */
    boolean computesTables() {
        Map<String, Integer> plainUses = new HashMap<>();
        Set<String> filled = new HashSet<>();
        for (SqlQuery.DynamicSource source : SyntaxTrees.all(code, SqlQuery.DynamicSource.class)) {
            plainUses.merge(nameOf(source.text()), 1, Integer::sum);
        }
        for (DataStatement.Move move : SyntaxTrees.all(code, DataStatement.Move.class)) {
            if (move.value() instanceof Expression.Literal) {
                filled.add(nameOf(move.target()));
                plainUses.merge(nameOf(move.target()), 1, Integer::sum);
            }
        }
        for (Declaration.Data data : SyntaxTrees.all(code, Declaration.Data.class)) {
            if (data.value() instanceof Expression.Literal) {
                filled.add(data.name().text());
            }
        }
        Map<String, Long> uses = SyntaxTrees.all(code, Expression.class).stream()
                .collect(Collectors.groupingBy(CodeLiterals::nameOf, Collectors.counting()));
        return tableVariables.stream()
                .anyMatch(name -> name.isEmpty()
                        || !filled.contains(name)
                        || uses.getOrDefault(name, 0L) > plainUses.getOrDefault(name, 0));
    }

    /** Empty for anything but a plain variable. */
    private static String nameOf(Expression expression) {
        return expression instanceof Expression.InlineData declared
                ? declared.name()
                : DataPaths.of(expression).replaceFirst(".*\\W.*", "");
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
        unread.clear();
    }

    /** In the texts so far, all that has the form of a data object's name. */
    List<String> paths() {
        read();
        return List.copyOf(paths);
    }

    boolean contains(String upperCase) {
        read();
        return texts.contains(upperCase);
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
