package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.dynamic.DescriptorClasses;
import dev.loadstone.abap.dynamic.TypeDescriptors;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.ObjectLayout;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Links the run-time type classes, which the standard library declares, to the runtime that makes their objects. */
final class TypeClasses {

    /** SAP's members that need the names of types, the dictionary, or the description of a class. */
    private static final Pattern REFUSED = Pattern.compile("ABSOLUTE_NAME|GET_RELATIVE_NAME|HELP_ID|HAS_INCLUDE"
            + "|(IS|GET)_DDIC_\\w+|DESCRIBE_BY_OBJECT_REF|KEY_DEFKIND|INITIAL_SIZE|GET_KEYS|(GET|CREATE)_WITH_KEYS"
            + "|(GET|CREATE)_BY_NAME|GET_REF_TO_\\w+|(GET|HAS)_PROPERTY|IS_INSTANTIATABLE|IS_READ_ONLY|GET_BY_KIND"
            + "|APPLIES_TO(_\\w+)?|ATTRIBUTES|METHODS|INTERFACES|GET_(ATTRIBUTE|SUPER_CLASS|METHOD_PARAMETER)_TYPE"
            + "|GET_CLASS_NAME");

    private final Compilation compilation;
    private @Nullable Value descriptors;

    TypeClasses(Compilation compilation) {
        this.compilation = compilation;
    }

    static void refuseIfOfSap(ClassSymbol owner, Identifier member) {
        if (owner.type().isA(DescriptorClasses.ROOT)
                && REFUSED.matcher(member.text()).matches()) {
            throw CheckAborted.unsupported(member.at(), member + " of " + owner);
        }
    }

    /** In the standard library, {@code runtime=>line_type( me )} calls {@link TypeDescriptors#lineType}. */
    static boolean isRuntime(CheckContext context, Identifier owner) {
        return owner.text().equals("RUNTIME") && context.part().isBuiltIn();
    }

    /** The arguments go by their order. The result is that of the calling method, and a table's type is passed. */
    ArgumentChecker.Invocation call(CheckContext context, Identifier name, List<Argument> arguments) {
        Type result = Objects.requireNonNull(context.callable()).formals().stream()
                .filter(formal -> formal.section() == Procedure.Section.RETURNING)
                .findFirst()
                .orElseThrow()
                .variable()
                .type();
        Value[] cells = Stream.concat(
                        arguments.stream()
                                .map(argument -> Operands.cell(context.values().read(argument.value()))),
                        result instanceof TableType ? Stream.of(Calls.object(result)) : Stream.empty())
                .toArray(Value[]::new);
        String method = Pattern.compile("_(.)")
                .matcher(name.text().toLowerCase(Locale.ROOT))
                .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
        return new ArgumentChecker.Invocation(
                List.of(), Calls.method(descriptors(), method, result, cells), Calls.FALSE);
    }

    private Value descriptors() {
        if (descriptors == null) {
            Variable variable = compilation
                    .program()
                    .declare("", new Internal(TypeDescriptors.class), Variable.Lifetime.WORKER, Variable.Form.VALUE);
            descriptors = new Value.Var(variable);
            DescriptorClasses classes =
                    new DescriptorClasses(layout("ELEM"), layout("STRUCT"), layout("TABLE"), layout("REF"));
            variable.startWith(
                    new Step.Assign(descriptors, Calls.method(Calls.object(classes), "open", variable.type())));
        }
        return descriptors;
    }

    private ObjectLayout layout(String kind) {
        return compilation
                .classes()
                .require(new Identifier(Position.START, "CL_ABAP_" + kind + "DESCR"))
                .layout();
    }

    /** DESCRIBE_BY_NAME knows its caller's types, so the caller hands it a data object in place of the name. */
    static List<Argument> withTypeForName(CheckContext context, Callable method, List<Argument> arguments) {
        if (!method.subprogram().name().equals("DESCRIBE_BY_NAME")
                || !method.context().part().isBuiltIn()) {
            return arguments;
        }
        return arguments.stream()
                .map(argument -> {
                    if (argument.direction() != Argument.Direction.EXPORTING) {
                        return argument;
                    }
                    Value sample = new DynamicTypeChecker(context).sample(argument.value());
                    context.scope().put("(SAMPLE)", Symbol.of(sample));
                    Expression standIn =
                            new Expression.Variable(argument.value().at(), "(SAMPLE)");
                    return new Argument(argument.direction(), argument.name(), standIn);
                })
                .toList();
    }
}
