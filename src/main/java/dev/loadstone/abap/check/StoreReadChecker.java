package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.abap.parse.ParsedCode;
import dev.loadstone.abap.query.BwTables;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Checks a call of a built-in function module that reads a store. The call becomes a SELECT, whose rows the module takes
 * as a further parameter. So the store is locked, read in the load's snapshot and buffered like any other.
 */
record StoreReadChecker(CheckContext context, CallStatement.CallFunction call, Callable function) {
    private static final String MASTER_DATA = "RSAU_READ_MASTER_DATA";
    private static final String PROVIDER = "RSDRI_INFOPROV_READ";

    static boolean reads(CallStatement.CallFunction call) {
        return List.of(MASTER_DATA, PROVIDER).contains(call.function().text());
    }

    List<Step> check() {
        return context.inNewScope(() -> call.function().text().equals(MASTER_DATA) ? masterData() : provider());
    }

    private List<Step> masterData() {
        Stream.of("I_T_CHAVL", "I_FLG_WHOLE_TABLE", "E_TABLE").forEach(this::refuse);
        StoreDefinition store = store("I_IOBJNM", "master store", found -> found.type() == StoreType.MASTER);
        if (store.key().size() != 1) {
            throw CheckAborted.refused(
                    call.at(),
                    MASTER_DATA + " is not supported for the compound key of " + store.name() + ": use a SELECT.");
        }
        String table = "/BIC/M" + Name.ofId(store.name().id());
        List<Field> fields = tables().find(table).orElseThrow().fields();
        Field key = fields.getFirst();
        List<Step> steps = new ArrayList<>();
        define("%ROW", Structure.of(fields), steps);
        Value wanted = context.values().string(required("I_CHAVL"));
        steps.add(new Step.Assign(define("%KEY", Scalar.of(key), steps), Operands.convert(wanted, Scalar.of(key))));
        String condition = column(key) + " = @%KEY";
        if (store.isTimeDependent()) {
            Value today = context.sy("DATUM");
            Value date = define("%DATE", Scalar.DATE, steps);
            steps.add(new Step.Assign(
                    date,
                    given("I_DATE")
                            .map(day -> context.values().as(day, Scalar.DATE))
                            .orElse(today)));
            steps.add(Step.when(Operands.isInitial(date), new Step.Assign(date, today)));
            condition += " AND DATEFROM <= @%DATE AND DATETO >= @%DATE";
        }
        steps.addAll(select("SELECT SINGLE * FROM " + table + " INTO @%ROW WHERE " + condition + "."));
        steps.add(new Step.Assign(define("%MISSING", Scalar.INT, steps), context.sy("SUBRC")));
        steps.addAll(invoke("I_IOBJNM", "ROW", "MISSING"));
        return steps;
    }

    private List<Step> provider() {
        Stream.of("I_TH_TABLESEL", "I_T_RTIME", "I_T_REQUID", "I_T_REQTSN").forEach(this::refuse);
        StoreDefinition store = store("I_INFOPROV", "store", found -> true);
        List<Field> fields = tables().rowsOf(store).fields();
        List<Step> steps = new ArrayList<>();
        define("%ROWS", TableType.standard(Structure.of(fields)), steps);
        List<String> conditions = new ArrayList<>();
        Optional<Expression> ranges = given("I_T_RANGE");
        if (ranges.isPresent()) {
            context.scope()
                    .put("%ALL", Symbol.of(context.repeatable(context.names().table(ranges.get()), steps)));
            for (Field field : fields) {
                String name = "%RANGE" + conditions.size();
                define(name, TableType.rangeOf(Scalar.character(60)), steps);
                steps.addAll(rangesOf(field, name));
                conditions.add(column(field) + " IN @" + name);
            }
        }
        String where = conditions.isEmpty() ? "" : " WHERE " + String.join(" AND ", conditions);
        steps.addAll(select("SELECT * FROM " + Name.ofId(store.name().id()) + " INTO TABLE @%ROWS" + where + "."));
        steps.addAll(invoke("I_INFOPROV", "ROWS"));
        return steps;
    }

    private List<Step> rangesOf(Field field, String target) {
        Identifier helper = new Identifier(call.at(), "%RANGES_OF_FIELD");
        List<Argument> arguments = List.of(
                argument(Argument.Direction.EXPORTING, "ALL", new Expression.Variable(call.at(), "%ALL")),
                argument(
                        Argument.Direction.EXPORTING,
                        "FIELD",
                        new Expression.TextLiteral(call.at(), field.name().id())),
                argument(Argument.Direction.IMPORTING, "RANGES", new Expression.Variable(call.at(), target)));
        Callable callee = context.compilation()
                .procedures()
                .requireFunction(helper, function.context().part());
        return new ArgumentChecker(context, callee, call.at()).byName(arguments).steps();
    }

    private StoreDefinition store(String parameter, String kind, Predicate<StoreDefinition> fits) {
        Expression name = required(parameter);
        Value value = context.values().read(name);
        if (value.type() == Generic.UNKNOWN && !context.compilation().isSound()) {
            throw CheckAborted.silently();
        }
        if (!(value instanceof Value.Constant constant && constant.value() instanceof String text)) {
            throw CheckAborted.refused(
                    name.at(),
                    call.function() + " with a variable for " + parameter
                            + " is not supported: name the store by a literal or a constant.");
        }
        List<StoreDefinition> stores = context.compilation().model().all(StoreDefinition.class).stream()
                .filter(fits)
                .toList();
        return stores.stream()
                .filter(store -> store.name().equals(Name.of(text)))
                .findFirst()
                .orElseThrow(() -> CheckAborted.unknown(
                        name.at(),
                        kind,
                        text,
                        stores.stream().map(StoreDefinition::name).toList()));
    }

    private BwTables tables() {
        return context.compilation().dictionary().tables();
    }

    private static String column(Field field) {
        return Name.ofId(field.name().id()).toString();
    }

    /** The text holds only names of the model. It goes through the compiler, as if it stood in the call's line. */
    private List<Step> select(String text) {
        ParsedCode parsed = AbapSyntax.parseAt(call.at().line(), text);
        if (!parsed.problems().isEmpty() || !(parsed.statements().getFirst() instanceof SelectStatement select)) {
            throw CheckAborted.refused(call.at(), call.function() + " cannot read this store: use a SELECT.");
        }
        return new SelectChecker(context).check(select);
    }

    private Value define(String name, Type type, List<Step> steps) {
        Value variable = context.fresh(type, steps);
        context.scope().put(name, Symbol.of(variable));
        return variable;
    }

    /** The call with what {@link #define} has named so, in place of the store's name. */
    private List<Step> invoke(String storeParameter, String... further) {
        List<Argument> arguments = new ArrayList<>(call.arguments());
        arguments.removeIf(argument -> isNamed(argument, storeParameter));
        for (String name : further) {
            arguments.add(argument(Argument.Direction.EXPORTING, name, new Expression.Variable(call.at(), "%" + name)));
        }
        return new ArgumentChecker(context, function, call.at())
                .byName(arguments)
                .steps();
    }

    private Argument argument(Argument.Direction direction, String name, Expression value) {
        return new Argument(direction, new Identifier(call.at(), name), value);
    }

    private Optional<Expression> given(String parameter) {
        return call.arguments().stream()
                .filter(argument -> isNamed(argument, parameter))
                .map(Argument::value)
                .findFirst();
    }

    private static boolean isNamed(Argument argument, String parameter) {
        return argument.name() != null && argument.name().text().equals(parameter);
    }

    private Expression required(String parameter) {
        return given(parameter)
                .orElseThrow(() -> CheckAborted.fault(
                        call.at(), "The parameter " + parameter + " of " + call.function() + " is missing."));
    }

    private void refuse(String parameter) {
        given(parameter).ifPresent(value -> {
            throw CheckAborted.refused(
                    value.at(), call.function() + " with " + parameter + " is not supported: use a SELECT.");
        });
    }
}
