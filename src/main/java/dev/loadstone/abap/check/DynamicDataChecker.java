package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.DynamicName;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.dynamic.DataName;
import dev.loadstone.abap.dynamic.RowCondition;
import dev.loadstone.abap.dynamic.VisibleData;
import dev.loadstone.abap.dynamic.WhereText;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.parse.RunTimeText;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks ASSIGN, WRITE and WHERE with a text that names data objects at run time. The statement offers the runtime each data
 * object that written code could name in its place, and nothing else.
 */
record DynamicDataChecker(CheckContext context) {

    /** Stands for the reference in {@code reference->(name)}. */
    private static final String OBJECT = "%OBJECT";

    List<Step> assign(DataStatement.AssignNamed assign) {
        return withNamed(
                assign.source(),
                found -> Pointers.bind(
                        context.targets().fieldSymbol(assign.fieldSymbol(), Generic.ANY),
                        found,
                        assign.source().at()));
    }

    /** Uses the data object if there is one of that name, and sets {@code sy-subrc}. */
    List<Step> withNamed(DynamicName source, Function<Value, Step> use) {
        Value text = textOf(source);
        Value written = written(text, source.at());
        if (written != null) {
            return List.of(use.apply(written), context.setSubrc(0));
        }
        Map<String, Value> roots = rootsOf(source, text);
        List<Step> steps = new ArrayList<>();
        Value name = context.hold(Calls.method(visible(roots), "name", new Internal(DataName.class), text), steps);
        Value found = context.hold(
                Calls.method(
                        name,
                        "find",
                        Generic.ANY,
                        offered(name, roots, Operands::address).toArray(Value[]::new)),
                steps);
        steps.add(Step.when(
                Calls.method(found, "isBound", Internal.BOOLEAN),
                List.of(use.apply(found), context.setSubrc(0)),
                List.of(context.setSubrc(4))));
        return steps;
    }

    /** The test of one row, after the steps that read the condition. */
    Value where(Condition.Dynamic condition, Value table, Value cursor, List<Step> before) {
        Value text = context.names().symbol(condition.text()).value();
        Map<String, Value> roots = rootsFor(text);
        Value parsed = context.hold(
                Calls.method(visible(roots), "where", new Internal(WhereText.class), Operands.cell(text)), before);
        Value[] arguments = Stream.concat(Stream.of(table), offered(parsed, roots, Operands::cell))
                .toArray(Value[]::new);
        Value test =
                context.hold(Calls.method(parsed, "forRowsOf", new Internal(RowCondition.class), arguments), before);
        return Calls.method(test, "holds", Internal.BOOLEAN, cursor);
    }

    private Value textOf(DynamicName source) {
        Value name = context.values().name(source.name());
        Identifier owner = source.owner();
        Expression base = source.reference();
        if (base != null) {
            String start = isGlobalPart(base) ? "ME->" : OBJECT + "->";
            return ValueChecker.joined(List.of(Calls.string(start), name), Calls.string(""));
        } else if (owner == null) {
            return name;
        }
        Value ownerName = context.values().name(owner);
        if (!owner.isDynamic() && SystemNames.constantsOf(owner.text()) == null) {
            context.compilation().classes().require(owner);
        }
        String knownOwner = TextOperands.constant(ownerName);
        String knownName = TextOperands.constant(name);
        return knownOwner != null && knownName != null
                ? Calls.string(knownOwner + "=>" + knownName)
                : ValueChecker.joined(List.of(ownerName, name), Calls.string("=>"));
    }

    private boolean isGlobalPart(Expression reference) {
        return NameChecker.isNamed(reference, "ME") && context.self() == null;
    }

    /** The data object, if a constant names one that always exists. */
    private @Nullable Value written(Value text, Position at) {
        String known = TextOperands.constant(text);
        if (known != null && DataName.isOfOtherProgram(known)) {
            throw CheckAborted.unsupported(at, DataName.OTHER_PROGRAM);
        }
        Value found = known == null || !known.matches("[\\w/~-]+(=>[\\w/~-]+)?")
                ? null
                : symbolOf(known).map(Symbol::workArea).orElse(null);
        return found != null && (found instanceof Value.Constant || TargetChecker.rootOf(found) != null) ? found : null;
    }

    private Optional<Symbol> symbolOf(String name) {
        try {
            return Optional.ofNullable(RunTimeText.name(name).tree())
                    .filter(Expression.Designator.class::isInstance)
                    .map(context.names()::symbol);
        } catch (CheckAborted unknown) {
            return Optional.empty();
        }
    }

    private Map<String, Value> rootsOf(DynamicName source, Value text) {
        Expression base = source.reference();
        Identifier owner = source.owner();
        if (base != null && !isGlobalPart(base)) {
            Value reference = context.values().read(base);
            if (!(reference.type() instanceof Reference || reference.type() instanceof Generic)) {
                throw CheckAborted.expected(base.at(), "a reference", reference.type());
            }
            return Map.of(OBJECT, reference);
        } else if (owner == null || text instanceof Value.Constant) {
            return rootsFor(text);
        }
        Map<String, Value> roots = new TreeMap<>();
        String known = TextOperands.constant(context.values().name(owner));
        new ClassCandidates(context)
                .named(known == null ? null : known.toUpperCase(Locale.ROOT), owner.at())
                .forEach(candidate -> addStatics(candidate, roots));
        return roots;
    }

    /** Those that a constant names, or else all that the scope has, and the static attributes of own classes. */
    private Map<String, Value> rootsFor(Value text) {
        Map<String, Value> roots = new TreeMap<>();
        String known = TextOperands.constant(text);
        if (known != null) {
            VisibleData.wordsOf(known).forEach(word -> symbolOf(word).ifPresent(symbol -> add(word, symbol, roots)));
            return roots;
        }
        for (String name : context.scope().dataNames()) {
            add(name, Objects.requireNonNull(context.names().find(name)), roots);
        }
        Set<String> ofLibraries = context.compilation().libraries().names();
        context.compilation().classes().all().stream()
                .filter(owner -> owner.isComplete() && !ofLibraries.contains(owner.name()))
                .forEach(owner -> addStatics(owner, roots));
        return roots;
    }

    private void addStatics(ClassSymbol owner, Map<String, Value> roots) {
        owner.members().forEach((name, member) -> {
            if (member.data() != null && member.owner().shows(member.visibility(), context.owner())) {
                add(owner.name() + "=>" + name, member.data(), roots);
            }
        });
    }

    private static void add(String name, Symbol symbol, Map<String, Value> roots) {
        if (!symbol.needsObject() && !(symbol.value().type() instanceof Internal)) {
            roots.put(name, symbol.workArea());
            if (symbol.header() != null) {
                roots.put(name + "[]", symbol.value());
            }
        }
    }

    /** A cell for each root that the parsed text wants. */
    private static Stream<Value> offered(Value parsed, Map<String, Value> roots, UnaryOperator<Value> cellOf) {
        List<Value> cells = new ArrayList<>();
        for (Value root : roots.values()) {
            Value wanted = Calls.method(parsed, "wants", Internal.BOOLEAN, Calls.integer(cells.size()));
            cells.add(new Value.Choice(
                    root instanceof Value.Var var && var.variable().isPointer()
                            ? new Value.And(wanted, new Value.IsAssigned(var.variable()))
                            : wanted,
                    cellOf.apply(root),
                    new Value.Constant(Generic.ANY, Cell.NONE)));
        }
        return cells.stream();
    }

    private Value visible(Map<String, Value> roots) {
        VisibleMembers members = new VisibleMembers(context.compilation(), context.scope(), context.owner());
        return Calls.object(new VisibleData(List.copyOf(roots.keySet()), members, members::exists));
    }
}
