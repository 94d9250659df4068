package dev.loadstone.abap.rename;

import dev.loadstone.abap.CheckedCode;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.RequestRanges;
import dev.loadstone.abap.runtime.host.FilterRanges;
import dev.loadstone.abap.runtime.host.LoadFacts;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.rename.DefinitionRenamer;
import dev.loadstone.model.rename.MemberNames;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Where code has names as data: {@code p_r_request}, INFOPROV, {@code i_datasource} and a filter's FIELDNAME. */
final class NamesAsValues {

    private static final Set<String> FIELD_COMPONENTS = Set.of("FIELDNAME", "IOBJNM");

    private final Rename rename;
    private final Model before;
    private final Definition object;
    private final MemberNames members;
    private boolean seesMembers;
    private boolean filtersTheField;

    NamesAsValues(Rename rename, Model before, Definition object) {
        this.rename = rename;
        this.before = before;
        this.object = object;
        members = new MemberNames(rename, before);
    }

    void enter(CheckedCode code) {
        seesMembers = object instanceof TransformationDefinition flow
                && (members.changeIn(flow.source())
                        || flow.lookups().values().stream().anyMatch(lookup -> members.changeIn(lookup.store())));
        filtersTheField = object instanceof DtpDefinition dtp
                && rename.owners().contains(DefinitionRenamer.originOf(before, dtp))
                && code.entries().getFirst().where().equals(Place.filter(rename.from()));
    }

    /** Why a node of the code before would give another value afterwards. */
    Optional<String> obstacleIn(Object node) {
        if (seesMembers && nameOf(node).equals(Field.INFOPROV.id())) {
            return Optional.of(members.reason());
        }
        if (node instanceof Value.Call call
                && call.method().getDeclaringClass() == RequestRanges.class
                && loads().anyMatch(this::filtersRenamedField)) {
            return Optional.of("It asks for the request's filter, which names the field "
                    + rename.from().id() + ". What the new name changes is not known.");
        }
        boolean asksForIt = node instanceof Value.Call call
                && call.method().getDeclaringClass() == LoadFacts.class
                && loads().anyMatch(dtp -> isRenamedFact(call.method().getName(), dtp));
        return asksForIt
                ? Optional.of(
                        "It asks p_r_request for the name " + rename.from().id() + ", and would get "
                                + rename.to().id() + ". What that changes is not known.")
                : Optional.empty();
    }

    Optional<String> obstacleInColumn(Name store, Name field) {
        return field.equals(Field.INFOPROV) && members.changeIn(store)
                ? Optional.of(members.reason())
                : Optional.empty();
    }

    private boolean filtersRenamedField(DtpDefinition dtp) {
        return dtp.filter().containsKey(rename.from())
                && rename.owners().contains(DefinitionRenamer.originOf(before, dtp));
    }

    /** The DTPs that run the object's code. */
    private Stream<DtpDefinition> loads() {
        return before.all(DtpDefinition.class).stream()
                .filter(dtp -> dtp.id().equals(object.id())
                        || new ObjectId(ObjectKind.TRANSFORMATION, dtp.transformation()).equals(object.id()));
    }

    private boolean isRenamedFact(String fact, DtpDefinition dtp) {
        return before.find(new ObjectId(ObjectKind.TRANSFORMATION, dtp.transformation()))
                .map(TransformationDefinition.class::cast)
                .filter(flow -> switch (fact) {
                    case "dtp" -> !rename.object(dtp.id()).equals(dtp.id());
                    case "source" -> !rename.sourceOrStore(flow.source()).equals(flow.source());
                    case "target" -> !rename.sourceOrStore(flow.target()).equals(flow.target());
                    default -> false;
                })
                .isPresent();
    }

    /**
     * For nodes of one class whose constants may or must take the new name: whether they have. The {@link #rest} is
     * compared as usual. Empty for any other node.
     */
    Optional<Boolean> areAlike(Record old, Record now) {
        if (isConstantTest(old) && isConstantTest(now)) {
            // As in CASE i_datasource, which must take the same branch.
            return Optional.of(constantsAreEqual(old) == constantsAreEqual(now));
        }
        if (!filtersTheField || !namesTheField(old)) {
            return Optional.empty();
        }
        List<Name> names = texts(old);
        return Optional.of(!(old instanceof Step.Assign && names.isEmpty())
                && texts(now)
                        .equals(names.stream()
                                .map(name -> name.equals(rename.from()) ? rename.to() : name)
                                .toList()));
    }

    String reason() {
        return "It has the name " + rename.from().id() + " as a value, in a way that cannot be followed.";
    }

    /** The node's operands other than its texts. */
    List<?> rest(Record node) {
        return operands(node).filter(operand -> textOf(operand).isEmpty()).toList();
    }

    private static boolean isConstantTest(Record node) {
        return node instanceof Value.Compare compare
                && (compare.relation() == Value.Relation.EQ || compare.relation() == Value.Relation.NE)
                && texts(node).size() == 2;
    }

    private static boolean constantsAreEqual(Record test) {
        return operands(test)
                        .flatMap(operand -> textOf(operand).stream())
                        .distinct()
                        .count()
                == 1;
    }

    private static boolean namesTheField(Record node) {
        return switch (node) {
            case Step.Assign assign -> FIELD_COMPONENTS.contains(nameOf(assign.target()));
            case Value.Compare compare -> operands(compare).anyMatch(side -> FIELD_COMPONENTS.contains(nameOf(side)));
            case Value.KeyValues key -> key.columns().stream().anyMatch(NamesAsValues::isFieldColumn);
            default -> false;
        };
    }

    private static boolean isFieldColumn(Column column) {
        return FIELD_COMPONENTS.stream().anyMatch(name -> column.equals(TableType.column(FilterRanges.LINE, name)));
    }

    private static List<Name> texts(Record node) {
        return operands(node)
                .flatMap(operand -> textOf(operand).stream())
                .map(Name::of)
                .toList();
    }

    private static Stream<?> operands(Record node) {
        return node instanceof Value.KeyValues key ? key.values().stream() : IrTrees.children(node).stream();
    }

    private static Optional<String> textOf(Object operand) {
        return operand instanceof Value.Constant constant && constant.value() instanceof String text
                ? Optional.of(text)
                : Optional.empty();
    }

    /** Of a component; empty for any other node. */
    private static String nameOf(Object node) {
        return node instanceof Value.Component component
                ? ((Structure) component.base().type())
                        .components()
                        .get(component.slot())
                        .name()
                : "";
    }
}
