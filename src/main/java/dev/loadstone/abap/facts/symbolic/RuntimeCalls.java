package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.NumberFunctions;
import dev.loadstone.abap.runtime.value.Operator;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a call of the runtime does. One that is not listed here or in the classes it names is a function of its arguments. */
final class RuntimeCalls {

    private static final Set<String> SIGN_KEEPING = Set.of("SIGN", "TRUNC", "FRAC", "SETTLED");
    private static final Set<String> ARGUMENTS_TESTED =
            Set.of("Comparisons", "Ranges", "TextComparisons", "SearchFunctions", "Matches");

    private final Machine machine;
    private final Arguments given;

    RuntimeCalls(Machine machine, Value.Call call) {
        this.machine = machine;
        given = new Arguments(machine, call);
    }

    /** A structure, table or cell that exists already is given as a pointer to it. */
    Datum result() {
        String owner = given.owner();
        DynamicCalls dynamic = new DynamicCalls(machine, given);
        if (dynamic.applies()) {
            return dynamic.result();
        } else if (TableCalls.OWNERS.contains(owner)) {
            return new TableCalls(machine, given).result();
        } else if (CursorCalls.OWNERS.contains(owner)) {
            return new CursorCalls(machine, given).result();
        } else if (ObjectCalls.OWNERS.contains(owner)) {
            return new ObjectCalls(machine, given).result();
        }
        return switch (owner) {
            case "Selects" -> new SelectCalls(machine, given).result();
            case "DynamicSite", "DynamicSelect", "DynamicRead", "DynamicTarget" ->
                new DynamicSelectCalls(machine, given).result();
            case "AreaSession" -> new AreaCalls(machine, given).result();
            case "AreaSites" -> ValueNode.ZERO;
            case "Cell", "Correspondence", "GenericTarget" -> new CellCalls(machine, given).result();
            case "AbapMemory" -> new MemoryCalls(machine, given).result();
            case "Casts" -> cast();
            case "Exchange" -> ofExchange();
            case "RoutineHost", "LoadFacts" -> clock();
            case "Rehearsal" -> ValueNode.FALSE;
            case "ListOutput" -> show(1);
            case "Descriptions" ->
                machine.function(
                        given.method(), ValueNode.constant(given.object(0).type()));
            default -> listed();
        };
    }

    private Datum listed() {
        return switch (given.owner() + "." + given.method()) {
            case "Run.sy" -> Machine.SY;
            case "Run.exchange", "Run.host", "Run.output", "SelectSites.open" -> ValueNode.ZERO;
            case "Run.microseconds",
                    "TimeStamps.now",
                    "TimeStamps.ofStart",
                    "TimeStamps.localTime",
                    "TimeStamps.refresh" -> clock();
            case "Run.message" -> message();
            case "Run.pause" -> show(1);
            case "Run.raise" -> {
                machine.state().put(new Address.Root("raised", machine.frames().peek()), given.node(0));
                yield ValueNode.ZERO;
            }
            case "Frame.raised" ->
                machine.state().get(new Address.Root("raised", ((Value.Var) given.get(0)).variable()));
            case "Data.initial" -> Datum.initial(given.call().type());
            case "Data.copyRow" -> machine.memory().read(given.object(0));
            case "FormulaNumbers.stop" -> {
                ClassType raised = (ClassType) given.constant(0);
                machine.notes().skipsRows |= !raised.isA(StandardExceptions.ABORT);
                machine.steps().raise(raised);
                yield ValueNode.FALSE;
            }
            case "FormulaNumbers.abs",
                    "FormulaNumbers.sign",
                    "FormulaNumbers.trunc",
                    "FormulaNumbers.frac",
                    "FormulaNumbers.settled" -> ofNumber(given.method().toUpperCase(Locale.ROOT), given.node(0));
            case "NumberFunctions.apply", "NumberFunctions.applyToCell" ->
                ofNumber(given.constant(0).toString().toUpperCase(Locale.ROOT), given.node(1));
            case "NumberFunctions.roundToDecimals", "NumberFunctions.roundToDigits" -> rounded();
            case "Operator.apply" ->
                new NumberNodes(machine).calculate((Operator) given.constant(0), given.node(2), given.node(3));
            case "Operator.calculationType" -> ValueNode.ZERO;
            case "Conversions.lossless" ->
                machine.values().as(given.get(0), given.call().type());
            // The last argument is only the result of the previous execution, for reuse.
            case "SqlValues.ranges" -> machine.function("ranges", given.node(0));
            case "SqlValues.digits", "FormulaTexts.intoAlphaField" ->
                machine.function(new NumberNodes.Converted(given.call().type()), given.node(0));
            default -> function();
        };
    }

    private Datum ofExchange() {
        return switch (given.method()) {
            case "packageNumber" -> clock();
            case "giveBack", "giveBackNumbered" -> {
                machine.exchanged().put("giveBack", given.datum(1));
                yield ValueNode.ZERO;
            }
            case "skipRow" -> {
                machine.steps().raise(StandardExceptions.SKIP_RECORD);
                yield ValueNode.ZERO;
            }
            default -> {
                String name = given.method().equals("lookup") ? "lookup " + given.constant(1) : given.method();
                Datum handed = machine.exchanged().get(name);
                if (handed == null) {
                    throw given.unknown();
                }
                yield handed;
            }
        };
    }

    /** Like an offset and length, a cast reads from all of its data object, and may write to all of it. */
    private Pointer cast() {
        Type type = given.constant(1) instanceof Type known ? known : Generic.ANY;
        return given.object(0).then(Address.Vague.PIECE, machine.function("cast", given.node(1)), type);
    }

    private ValueNode clock() {
        return machine.node(ValueNode.Kind.CLOCK, given.method(), List.of());
    }

    private ValueNode show(int first) {
        machine.notes().shown.addAll(given.nodesFrom(first));
        return ValueNode.ZERO;
    }

    /** The types E, A and X end the load. */
    private ValueNode message() {
        ValueNode type = given.node(0);
        show(1);
        List<ValueNode> letters = Graph.reached(List.of(type)).stream()
                .filter(node -> node.inputs().isEmpty())
                .toList();
        if (letters.stream()
                .allMatch(node -> node.is(ValueNode.Kind.CONSTANT)
                        && node.label().toString().matches("(?i)[EAX]"))) {
            if (letters.stream().anyMatch(node -> node.label().toString().matches("(?i)X"))) {
                mayBeTaken(type);
                machine.steps().raise(StandardExceptions.FATAL);
            } else {
                machine.steps().raise(StandardExceptions.ERROR_MESSAGE);
            }
        } else if (!letters.stream().allMatch(MonitorTable::isHarmless)) {
            mayBeTaken(type);
            machine.notes().failures.addAll(machine.state().path());
            machine.notes().failures.add(type);
        }
        return ValueNode.ZERO;
    }

    /** Below a call with ERROR_MESSAGE, the type decides what runs next. */
    private void mayBeTaken(ValueNode type) {
        if (machine.steps().isCaught(StandardExceptions.ERROR_MESSAGE)) {
            ValueNode taken = machine.function("is an error", type);
            machine.leave(StandardExceptions.ERROR_MESSAGE, machine.state().where(taken));
            machine.goTo(machine.state().where(ConditionAlgebra.not(taken)));
        }
    }

    private ValueNode ofNumber(String name, ValueNode number) {
        ValueNode.Kind kind = name.equals("ABS")
                ? ValueNode.Kind.ABSOLUTE
                : SIGN_KEEPING.contains(name) ? ValueNode.Kind.SIGNED : ValueNode.Kind.FUNCTION;
        return machine.node(kind, name, List.of(number));
    }

    /** Rounding toward the ceiling or the floor treats negative numbers differently. */
    private ValueNode rounded() {
        boolean symmetric = given.constant(2) instanceof Integer mode
                && !Set.of(RoundingMode.CEILING, RoundingMode.FLOOR)
                        .contains(NumberFunctions.ROUNDING_MODES.get(
                                Math.floorMod(mode, NumberFunctions.ROUNDING_MODES.size())));
        return machine.node(
                symmetric ? ValueNode.Kind.SIGNED : ValueNode.Kind.FUNCTION, given.method(), given.nodesFrom(0));
    }

    private Datum function() {
        Value.Call call = given.call();
        List<ValueNode> arguments = given.nodesFrom(0);
        if (ARGUMENTS_TESTED.contains(given.owner()) || call.type().equals(Internal.BOOLEAN)) {
            machine.notes().tested.addAll(arguments);
        }
        ValueNode result = machine.steps().mayFail(machine.function(call.method(), arguments));
        if (call.arguments().contains(Calls.RUN)) {
            setSystemFields(result);
        }
        if (call.type().equals(Internal.VOID) || given.method().equals("replaceInTable")) {
            for (Value argument : given.all()) {
                if (argument.type() instanceof TableType || argument.type() instanceof Generic) {
                    Pointer changed = machine.values().object(argument);
                    machine.memory()
                            .update(
                                    changed,
                                    old -> old instanceof Rows rows && !rows.hasForeignRows()
                                            ? Datum.spread(result, rows.type())
                                            : old.mapLeaves(leaf -> machine.function("changed", leaf, result)));
                }
            }
        }
        return Datum.spread(result, call.type());
    }

    private void setSystemFields(ValueNode result) {
        boolean searches = given.method().startsWith("search");
        if (given.owner().equals("TextComparisons")) {
            machine.setSystem("FDPOS", result);
        }
        if (given.method().equals("searchTable")) {
            machine.setSystem("TABIX", machine.function("line", result, machine.system("TABIX")));
        }
        if (Set.of("noteCut", "storeLines").contains(given.method())) {
            machine.setSystem("SUBRC", machine.function("cut", result, machine.system("SUBRC")));
        } else if (searches || !Set.of("TextComparisons", "Ranges").contains(given.owner())) {
            machine.setSystem("SUBRC", machine.function("code", result));
        }
    }
}
