package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.RowRange;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.opensql.ClauseTexts;
import dev.loadstone.abap.opensql.HostArgument;
import dev.loadstone.abap.opensql.HostScope;
import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.query.BwTables;
import dev.loadstone.abap.runtime.select.SelectedRows;
import dev.loadstone.abap.runtime.select.SqlValues;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.FieldType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ABAP data that one SELECT reads: it checks each value, then passes them all as a row of parameters. */
final class SelectHosts implements HostScope {
    /** What the table of FOR ALL ENTRIES stands for inside WHERE. No program can spell it. */
    private static final String ENTRY = "all entries";

    private final CheckContext context;
    private final List<Host> hosts = new ArrayList<>();
    private final List<Step> before = new ArrayList<>();
    private final @Nullable AllEntries allEntries;

    private record Host(Value value, Position at, boolean perEntry) {}

    private record AllEntries(Expression written, Value table, Value.Var line) {}

    SelectHosts(CheckContext context, SqlQuery query) {
        this.context = context;
        Expression entries = query.forAllEntries();
        if (entries == null) {
            allEntries = null;
        } else {
            Value table = context.repeatable(context.names().table(entries), before);
            allEntries = new AllEntries(
                    entries instanceof Expression.TableBody body ? body.base() : entries,
                    table,
                    context.pointer(TableOperands.typeOf(table).row()));
        }
    }

    /** Reports each table that the query names and that cannot be read. */
    static void requireTables(CheckContext context, SqlQuery query) {
        BwTables tables = context.compilation().dictionary().tables();
        List<Identifier> unknown = SyntaxTrees.all(query, SqlQuery.Table.class).stream()
                .map(SqlQuery.Table::name)
                .filter(name -> tables.find(name.text()).isEmpty())
                .toList();
        unknown.forEach(name -> context.report(tables.refusal(name.text())
                .map(reason -> CheckAborted.refused(name.at(), reason))
                .orElseGet(() -> CheckAborted.unknown(name.at(), "table", name.text(), tables.names()))));
        if (!unknown.isEmpty()) {
            throw CheckAborted.silently();
        }
    }

    @Override
    public HostValue source(Expression expression) {
        Value table = context.names().table(expression);
        hosts.add(new Host(table, expression.at(), false));
        return new HostValue(hosts.size() - 1, table.type(), null);
    }

    @Override
    public @Nullable ClauseTexts clauses() {
        return null;
    }

    @Override
    public BwTable table(Identifier name) {
        BwTable table = tables().find(name.text()).orElseThrow();
        context.compilation().noteRead(table.store().name());
        context.compilation()
                .tablesRead()
                .add(table)
                .ifPresent(clash -> context.report(CheckAborted.refused(name.at(), clash)));
        return table;
    }

    @Override
    public boolean isVariable(String name) {
        return context.scope().data(name) != null;
    }

    @Override
    public HostValue value(Expression expression) {
        Expression ofEntry = allEntries == null ? null : ofEntry(expression, allEntries.written());
        Value value = ofEntry == null || allEntries == null
                ? context.values().read(expression)
                : readEntry(ofEntry, allEntries.line());
        if (!(value.type() instanceof Scalar) && !(value.type() instanceof Generic)) {
            value = TextOperands.string(value, expression.at());
        }
        hosts.add(new Host(value, expression.at(), ofEntry != null));
        return new HostValue(
                hosts.size() - 1, value.type(), value instanceof Value.Constant constant ? constant.value() : null);
    }

    @Override
    public HostValue ranges(Expression expression) {
        Value table = context.names().symbol(expression).value();
        Type row = table.type() instanceof TableType type ? type.row() : table.type();
        Type bound =
                row instanceof Generic ? row : table.type() instanceof TableType ? SqlValues.boundOfRanges(row) : null;
        if (bound == null) {
            throw CheckAborted.expected(
                    expression.at(), "a ranges table, with SIGN, OPTION, LOW and HIGH", table.type());
        }
        hosts.add(new Host(NameChecker.asTable(table, expression.at()), expression.at(), false));
        return new HostValue(hosts.size() - 1, bound, null);
    }

    @Override
    public RuntimeException fault(CodeProblem problem) {
        context.compilation().report(context.part(), problem);
        return CheckAborted.silently();
    }

    /** Adds the steps that set the parameters. Returns their row, then the entries of a FOR ALL ENTRIES. */
    List<Value> pass(List<HostArgument> arguments, List<Step> steps) {
        Structure type = new Structure(IntStream.range(0, arguments.size())
                .mapToObj(slot -> new Structure.Component(
                        "PARAMETER " + slot,
                        arguments.get(slot).isTable()
                                ? Internal.OPAQUE
                                : Scalar.of(arguments.get(slot).type())))
                .toList());
        // One row serves every execution, unless working out a value could run this very statement again.
        boolean calls = hosts.stream()
                .anyMatch(host -> !IrTrees.all(host.value(), Step.Invoke.class).isEmpty());
        Value parameters = new Value.Var(context.newVariable(
                "", type, calls ? Variable.Lifetime.CALL : Variable.Lifetime.WORKER, Variable.Form.VALUE));
        List<Step> perEntry = new ArrayList<>();
        steps.addAll(before);
        for (int slot = 0; slot < arguments.size(); slot++) {
            Host host = hosts.get(arguments.get(slot).host().number());
            Value parameter = new Value.Component(parameters, slot);
            (host.perEntry() ? perEntry : steps)
                    .add(new Step.Assign(parameter, converted(host, arguments.get(slot), parameter)));
        }
        if (allEntries == null) {
            return List.of(parameters);
        }
        if (perEntry.isEmpty()) {
            throw CheckAborted.fault(
                    allEntries.written().at(),
                    "WHERE must compare a column with a component of the table after FOR ALL ENTRIES.");
        }
        Value.Var entries = context.temporary(new Internal(SelectedRows.class));
        Value.Var line = allEntries.line();
        perEntry.add(Calls.run(entries, "addCopy", parameters));
        steps.add(new Step.Assign(entries, Calls.function(SelectedRows.class, "empty", entries.type())));
        steps.addAll(new LoopChecker(context)
                .eachRow(
                        allEntries.table(),
                        RowRange.ALL,
                        (cursor, row) -> Stream.concat(Stream.of(new Step.Bind(line, row)), perEntry.stream())
                                .toList()));
        return List.of(parameters, entries);
    }

    private static Value converted(Host host, HostArgument argument, Value previous) {
        FieldType type = argument.type();
        return switch (argument.use()) {
            case RANGES ->
                Calls.function(SqlValues.class, "ranges", Internal.OPAQUE, host.value(), Calls.object(type), previous);
            case ROWS -> Calls.function(SqlValues.class, "rows", Internal.OPAQUE, host.value());
            case COUNT ->
                Calls.function(
                        SqlValues.class, "count", Scalar.INT, Operands.convert(host.value(), Scalar.INT, host.at()));
            case VALUE ->
                SqlValues.mayLoseDigits(host.value().type(), type)
                        ? Calls.function(
                                SqlValues.class,
                                "digits",
                                Scalar.of(type),
                                Operands.convert(host.value(), SqlValues.ALL_DIGITS, host.at()),
                                Calls.integer(type.length()))
                        : Operands.convert(host.value(), Scalar.of(type), host.at());
        };
    }

    private Value readEntry(Expression expression, Value.Var line) {
        return context.inNewScope(() -> {
            context.scope().put(ENTRY, Symbol.of(line));
            return context.values().read(expression);
        });
    }

    /** The expression with {@link #ENTRY} in place of the table, or null if it is no part of the table's line. */
    private static @Nullable Expression ofEntry(Expression expression, Expression table) {
        if (pathOf(expression).equals(pathOf(table)) && !pathOf(table).isEmpty()) {
            return new Expression.Variable(expression.at(), ENTRY);
        }
        return switch (expression) {
            case Expression.Component component -> {
                Expression base = ofEntry(component.base(), table);
                boolean whole = base == null || component.name().text().equals(TableType.TABLE_LINE);
                yield whole
                        ? base
                        : new Expression.Component(component.at(), Objects.requireNonNull(base), component.name());
            }
            case Expression.Substring part -> {
                Expression base = ofEntry(part.base(), table);
                yield base == null ? null : new Expression.Substring(part.at(), base, part.offset(), part.length());
            }
            case Expression.Designator ignored -> null;
            case Expression.Literal ignored -> null;
            case Expression.Operation ignored -> null;
            case Expression.InlineDeclaration ignored -> null;
        };
    }

    /** A name as it is written, or empty for any other expression. */
    private static String pathOf(Expression written) {
        if (!(written instanceof Expression.Designator expression)) {
            return "";
        }

        return switch (expression) {
            case Expression.Variable variable -> variable.name();
            case Expression.Component component -> pathOf(component.base()) + "-" + component.name();
            case Expression.Attribute attribute ->
                (NameChecker.isNamed(attribute.base(), "ME") ? "" : pathOf(attribute.base()) + "->") + attribute.name();
            case Expression.Dereference dereference -> pathOf(dereference.base()) + "->*";
            case Expression.StaticAttribute attribute -> attribute.owner() + "=>" + attribute.name();
            case Expression.Substring ignored -> "";
            case Expression.TableBody ignored -> "";
            case Expression.TableLine ignored -> "";
        };
    }

    private BwTables tables() {
        return context.compilation().dictionary().tables();
    }
}
