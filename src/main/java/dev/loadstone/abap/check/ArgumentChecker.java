package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure.Section;
import dev.loadstone.abap.dynamic.ParameterTable;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one call: it makes a frame, sets the parameters, runs it, and copies results back. */
final class ArgumentChecker {
    private static final String ERROR_MESSAGE = "ERROR_MESSAGE";

    private final CheckContext context;
    private final Callable callee;
    private final Position at;
    private final Value.Var frame;
    private final List<Step> before = new ArrayList<>();
    private final List<Step> after = new ArrayList<>();
    private @Nullable Value exceptionTable;

    /** The result is the RETURNING parameter. The test tells afterwards whether a RAISE ended the call. */
    record Invocation(List<Step> steps, @Nullable Value result, Value raised) {
        Value value(Position at) {
            if (result == null) {
                throw CheckAborted.fault(at, "The method has no RETURNING parameter, so its call has no value.");
            }
            return new Value.Computed(steps, result);
        }
    }

    ArgumentChecker(CheckContext context, Callable callee, Position at) {
        this.context = context;
        this.callee = callee;
        this.at = at;
        context.compilation().procedures().use(callee);
        frame = context.temporary(new Internal(Frame.class));
        before.add(new Step.Assign(frame, new Value.NewFrame(callee.subprogram())));
    }

    ArgumentChecker on(Value object) {
        before.add(new Step.Assign(new Value.Var(callee.self(), frame.variable()), object));
        return this;
    }

    /** This implementation, whatever the object's class. */
    ArgumentChecker exactlyOn(Value object) {
        before.add(new Step.Assign(new Value.Var(callee.exactly(), frame.variable()), Calls.integer(1)));
        return on(object);
    }

    /** PERFORM. */
    List<Step> byPosition(List<Argument> arguments) {
        List<Callable.Formal> formals = callee.formals();
        if (formals.size() != arguments.size()) {
            throw CheckAborted.fault(
                    at,
                    "Expected " + formals.size() + " parameters for " + callee.subprogram() + ", found "
                            + arguments.size() + ".");
        }
        IntStream.range(0, formals.size())
                .forEach(index -> pass(formals.get(index), arguments.get(index).value()));
        before.add(new Step.Invoke(frame.variable(), callee.subprogram()));
        before.addAll(after);
        return before;
    }

    Invocation byName(List<Argument> arguments) {
        Map<String, Expression> given = new HashMap<>();
        Map<String, Value> handled = new LinkedHashMap<>();
        TableParameters table = TableParameters.of(context, arguments, callee.formals(), before);
        for (Argument argument : arguments) {
            Identifier name = argument.name();
            if (argument.direction() == Argument.Direction.EXCEPTION_TABLE) {
                Value codes = context.repeatable(context.names().table(argument.value()), before);
                exceptionTable = codes;
                Stream.concat(callee.exceptions().stream(), Stream.of(ERROR_MESSAGE))
                        .forEach(exception -> handled.put(
                                exception,
                                Calls.function(
                                        ParameterTable.class, "codeFor", Scalar.INT, codes, Calls.string(exception))));
            } else if (argument.direction() == Argument.Direction.EXCEPTIONS && name != null) {
                handled.put(name.text(), context.values().as(argument.value(), Scalar.INT));
            } else if (argument.direction() != Argument.Direction.PARAMETER_TABLE
                    && given.put(formalOf(argument).name(), argument.value()) != null) {
                throw CheckAborted.fault(argument.value().at(), "The parameter is given twice.");
            }
        }
        Value result = null;
        for (Callable.Formal formal : callee.formals()) {
            Expression actual = given.get(formal.name());
            if (table != null) {
                passFrom(table, formal);
            } else if (actual == null) {
                omit(formal);
            } else {
                pass(formal, actual);
            }
            result = formal.section() == Section.RETURNING ? parameter(formal) : result;
        }
        if (callee.isMethod()) {
            before.add(context.setSubrc(0));
        }
        callee.exceptions().stream()
                .filter(exception -> handled.containsKey(exception) || handled.containsKey("OTHERS"))
                .forEach(exception -> before.add(noteHandled(exception)));
        after.add(context.setSubrc(0));
        before.addAll(takingMessages(
                List.of(new Step.Invoke(frame.variable(), callee.subprogram()), outcome(handled)),
                callee.isMethod() ? null : handled.get(ERROR_MESSAGE)));
        return new Invocation(
                before,
                result,
                handled.isEmpty()
                        ? Calls.FALSE
                        : new Value.Compare(
                                Value.Relation.NE, Calls.method(frame, "raised", Scalar.STRING), Calls.string("")));
    }

    /** MESSAGE ... RAISING in the callee asks for this. */
    private Step noteHandled(String exception) {
        Step note = new Step.Assign(new Value.Var(callee.handled(exception), frame.variable()), Calls.integer(1));
        return ifListed(List.of(exception, "OTHERS"), note, List.of());
    }

    /** What an EXCEPTION-TABLE lists is known only when the call runs. */
    private Step ifListed(List<String> names, Step step, List<Step> otherwise) {
        Value table = exceptionTable;
        return table == null
                ? step
                : Step.when(
                        Operands.anyOf(names.stream()
                                .<Value>map(name -> Calls.function(
                                        ParameterTable.class, "lists", Internal.BOOLEAN, table, Calls.string(name)))
                                .toList()),
                        List.of(step),
                        otherwise);
    }

    /** ERROR_MESSAGE takes a message of type E or A from anywhere below the call. */
    private List<Step> takingMessages(List<Step> call, @Nullable Value code) {
        if (code == null) {
            return call;
        }
        Value.Var message = context.temporary(new Internal(AbapException.class));
        Step report = new Step.Assign(context.sy("SUBRC"), code);
        Step.Handler handler = new Step.Handler(
                List.of(StandardExceptions.ERROR_MESSAGE),
                message.variable(),
                List.of(ifListed(List.of(ERROR_MESSAGE), report, List.of(new Step.Raise(message)))));
        return List.of(new Step.Try(call, List.of(handler), List.of()));
    }

    /** After a RAISE, sy-subrc is what the caller gave for it, and results passed by value are not copied back. */
    private Step outcome(Map<String, Value> handled) {
        Value raised = Calls.method(frame, "raised", Scalar.STRING);
        List<Step.Branch> branches = new ArrayList<>();
        for (String exception : callee.exceptions()) {
            Value code = handled.getOrDefault(exception, handled.get("OTHERS"));
            Step reaction = code == null
                    ? ExceptionChecker.fatal(Calls.string(callee.subprogram() + " raised the exception " + exception
                            + ", which the call does not handle"))
                    : new Step.Assign(context.sy("SUBRC"), code);
            branches.add(new Step.Branch(
                    0, new Value.Compare(Value.Relation.EQ, raised, Calls.string(exception)), List.of(reaction)));
        }
        return new Step.If(branches, after);
    }

    /** The parameters that an argument of its direction is for. */
    static Section sectionOf(Argument argument) {
        return switch (argument.direction()) {
            case IMPORTING -> Section.EXPORTING;
            case CHANGING -> Section.CHANGING;
            case TABLES -> Section.TABLES;
            case RECEIVING -> Section.RETURNING;
            case EXPORTING, USING, EXCEPTIONS, PARAMETER_TABLE, EXCEPTION_TABLE -> Section.IMPORTING;
        };
    }

    private Callable.Formal formalOf(Argument argument) {
        Section section = sectionOf(argument);
        List<Callable.Formal> candidates = callee.formals().stream()
                .filter(formal -> formal.section() == section)
                .toList();
        Identifier name = argument.name() != null ? argument.name() : callee.preferred();
        if (name != null) {
            return candidates.stream()
                    .filter(formal -> formal.name().equals(name.text()))
                    .findFirst()
                    .orElseThrow(() -> CheckAborted.unknown(
                            name.at(),
                            section + " parameter",
                            name.text(),
                            candidates.stream().map(Callable.Formal::name).toList()));
        }
        List<Callable.Formal> needed = candidates.size() == 1
                ? candidates
                : candidates.stream()
                        .filter(formal -> !formal.declared().optional())
                        .toList();
        if (needed.size() != 1) {
            throw CheckAborted.fault(
                    argument.value().at(),
                    "The parameter needs its name: " + callee.subprogram() + " has " + candidates.size()
                            + " to choose from.");
        }
        return needed.get(0);
    }

    private Value.Var parameter(Callable.Formal formal) {
        return new Value.Var(formal.variable(), frame.variable());
    }

    /** Only the run knows whether the parameter is passed or left out. */
    private void passFrom(TableParameters table, Callable.Formal formal) {
        Value actual = table.actual(formal, before);
        int firstBefore = before.size();
        int firstAfter = after.size();
        context.inNewScope(() -> {
            context.scope().put(formal.name(), Symbol.of(actual));
            pass(formal, new Expression.Variable(at, formal.name()));
            return formal;
        });
        if (formal.header() != null) {
            before.add(table.header(formal, new Value.Var(formal.header(), frame.variable()), before));
        }
        List<Step> passing = takeFrom(before, firstBefore);
        if (!TableParameters.isMandatory(formal.declared())) {
            omit(formal);
        }
        before.add(
                Step.when(Calls.method(actual, "isBound", Internal.BOOLEAN), passing, takeFrom(before, firstBefore)));
        Value supplied = Operands.compare(Value.Relation.NE, new Value.Var(formal.supplied(), frame.variable()), 0);
        after.add(Step.when(supplied, takeFrom(after, firstAfter), List.of()));
    }

    private static List<Step> takeFrom(List<Step> steps, int first) {
        List<Step> last = steps.subList(first, steps.size());
        List<Step> taken = List.copyOf(last);
        last.clear();
        return taken;
    }

    private void omit(Callable.Formal formal) {
        boolean output = switch (formal.section()) {
            case EXPORTING, RETURNING -> true;
            case IMPORTING, CHANGING, TABLES, USING -> false;
        };
        if (!output && !formal.declared().optional()) {
            throw CheckAborted.fault(
                    at, "The parameter " + formal.name() + " of " + callee.subprogram() + " is missing.");
        }
        Type type = formal.variable().type();
        Value value = formal.defaultValue();
        if (value == null
                && !formal.variable().isPointer()
                && !context.compilation().isProtected(formal.variable())) {
            return;
        }
        if (value == null) {
            boolean generic = type instanceof TableType table && table.isGeneric();
            value = Operands.initial(
                    generic ? TableType.standard(Scalar.STRING) : type instanceof Generic ? standIn(type) : type);
        }
        input(formal, value, true);
    }

    private static Type standIn(Type generic) {
        return generic == Generic.UNKNOWN ? Scalar.STRING : TargetChecker.declarable(generic, Position.START);
    }

    private void pass(Callable.Formal formal, Expression actual) {
        before.add(new Step.Assign(new Value.Var(formal.supplied(), frame.variable()), Calls.integer(1)));
        Type type = formal.variable().type();
        boolean isInput = switch (formal.section()) {
            case IMPORTING, USING -> true;
            case EXPORTING, CHANGING, RETURNING, TABLES -> false;
        };
        if (isInput) {
            Value value = type instanceof TableType && !(actual instanceof Constructor)
                    ? context.names().table(actual)
                    : context.values().read(actual, type);
            Variable root = TargetChecker.rootOf(value);
            boolean guarded = formal.section() == Section.USING
                    && root != null
                    && context.compilation().isProtected(root)
                    && !type.isComposite();
            input(formal, value, formal.declared().byValue() || guarded, actual.at());
            return;
        }
        Value place = type instanceof TableType && !(actual instanceof Expression.InlineData)
                ? context.targets().table(actual)
                : context.targets().place(actual, type);
        Value.Var parameter = parameter(formal);
        if (!formal.variable().isPointer()) {
            Value target = context.repeatable(place, before);
            if (formal.section() == Section.CHANGING) {
                before.add(Operands.assign(parameter, target, actual.at()));
            }
            after.add(Operands.assign(target, parameter, actual.at()));
        } else if (type instanceof Scalar && place.type() instanceof Scalar && !type.equals(place.type())) {
            // Types of the dictionary are only guessed here, so a near miss is converted on the way in and out.
            Value target = context.repeatable(place, before);
            Value copy = context.temporary(type);
            before.add(
                    formal.section() == Section.EXPORTING
                            ? Operands.clear(copy)
                            : Operands.assign(copy, target, actual.at()));
            before.add(new Step.Bind(parameter, copy));
            after.add(Operands.assign(target, copy, actual.at()));
        } else {
            before.add(Pointers.bind(parameter, place, actual.at()));
            Variable header = formal.header();
            Value ownHeader = header == null || actual instanceof Expression.InlineData
                    ? null
                    : context.names().symbol(actual).header();
            if (header != null && ownHeader != null) {
                before.add(Pointers.bind(new Value.Var(header, frame.variable()), ownHeader, actual.at()));
            }
        }
    }

    private void input(Callable.Formal formal, Value value, boolean copied) {
        input(formal, value, copied, at);
    }

    private void input(Callable.Formal formal, Value value, boolean copied, Position position) {
        Value.Var parameter = parameter(formal);
        Type type = parameter.type();
        if (!formal.variable().isPointer()) {
            before.add(Operands.assign(parameter, value, position));
            return;
        }
        Value object = value;
        if (type instanceof Generic generic && !generic.admits(value.type()) && !value.isPlace()) {
            object = Operands.convert(value, standIn(generic), position);
        } else if (!(type instanceof Generic)
                && !(value.type() instanceof Generic)
                && !Pointers.fits(type, value.type())) {
            object = Operands.convert(value, type, position);
        }
        if (copied) {
            object = new Value.Content(Calls.method(Operands.cell(object), "copy", Generic.ANY), object.type());
        }
        before.add(new Step.Bind(
                parameter,
                type instanceof Generic && !value.isPlace() ? object : Pointers.fitted(type, object, position)));
    }
}
