package dev.loadstone.engine.program;

import dev.loadstone.abap.LogicFacts;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Storage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a transformation does to before images, as far as its plan and its compiled code tell. */
public final class ImageLogic {
    private final TransformationPlan plan;
    private final LogicFacts facts;
    private final TransformationCode code;
    private final StoreDefinition target;
    private final List<StoreDefinition> changeLogs;
    private final SourceKeys sourceKeys;
    private final KeyMapping keys;
    private final Set<Name> amounts;
    private final Set<Name> signedNumbers;
    private final boolean passesImagesAsTheyAre;

    public ImageLogic(Model model, TransformationPlan plan, LogicFacts facts) {
        this.plan = plan;
        this.facts = facts;
        code = new TransformationCode(plan, facts);
        target = plan.target();
        Name origin = plan.definition().source();
        changeLogs = model.changeLogsOf(origin);
        boolean ofUnion = model.findStore(origin)
                .filter(store -> store.type() == StoreType.UNION)
                .isPresent();
        sourceKeys = new SourceKeys(plan.sourceFields(), changeLogs, ofUnion);
        List<Name> keyFields = model.findSource(origin)
                .map(SourceDefinition::key)
                .orElseGet(() -> model.storesBehind(origin).stream()
                        .flatMap(store -> store.key().stream())
                        .distinct()
                        .toList());
        List<Name> sourceKey = new ArrayList<>(keyFields);
        if (model.storesBehind(origin).size() > 1) {
            sourceKey.add(Field.INFOPROV);
        }
        boolean everyRowHasKey = model.storesBehind(origin).stream()
                .noneMatch(store -> store.key().isEmpty());
        keys = new KeyMapping(plan, facts, everyRowHasKey ? sourceKey : List.of());
        signedNumbers = new HashSet<>(target.negatedFields());
        signedNumbers.removeAll(keys.copiesOf(keyFields));
        amounts = switch (target.type()) {
            case STANDARD, MASTER -> summedFields();
            case WRITE_OPTIMIZED -> new HashSet<>(signedNumbers);
            case CUBE -> new HashSet<>(target.negatedFields());
            case UNION -> throw new IllegalArgumentException("A union is no target");
        };
        signedNumbers.addAll(amounts);
        passesImagesAsTheyAre =
                (facts.expert().testsRecordMode() && target.type().overwrites())
                        || (code.testsRecordMode() && facts.combinesRows().isPresent());
    }

    public TransformationPlan plan() {
        return plan;
    }

    public LogicFacts facts() {
        return facts;
    }

    public TransformationCode code() {
        return code;
    }

    public Linearity linearity() {
        return new Linearity(this);
    }

    public ContributionPolicy contributions() {
        return new ContributionPolicy(this);
    }

    public SourceKeys sourceKeys() {
        return sourceKeys;
    }

    /** The standard stores that the transformation reads. */
    public List<StoreDefinition> changeLogs() {
        return changeLogs;
    }

    /** The target's numbers that a before image has negated. */
    public Set<Name> amounts() {
        return amounts;
    }

    /** The amounts, and the overwritten numbers that BW's before image would have negated too. */
    public Set<Name> signedNumbers() {
        return signedNumbers;
    }

    /** Whether a row that is not taken back goes on counting beside its later version. */
    public boolean addsUp() {
        return !target.type().overwrites() || !amounts.isEmpty();
    }

    /** The source's field that tells an image's kind, or -1. It may have another name if a rule makes the mode of it. */
    public int modeSlot() {
        int targetSlot = Field.indexOf(plan.targetFields(), Field.RECORDMODE);
        Name field = changeLogs.isEmpty()
                        && targetSlot >= 0
                        && !plan.groups().isEmpty()
                        && plan.groups().get(0).get(targetSlot).derivation() instanceof Rule.Direct direct
                ? direct.field()
                : Field.RECORDMODE;
        return textSlot(plan.sourceFields(), field);
    }

    /** The target's RECORDMODE, or -1. */
    public int targetModeSlot() {
        return textSlot(plan.targetFields(), Field.RECORDMODE);
    }

    private static int textSlot(List<Field> fields, Name name) {
        int slot = Field.indexOf(fields, name);
        return slot >= 0 && fields.get(slot).type().storage() == Storage.TEXT ? slot : -1;
    }

    /** Code that pairs the images of its package, or alone makes the rows that are activated, has to see them as BW gives them. */
    public boolean passesImagesAsTheyAre() {
        return passesImagesAsTheyAre;
    }

    public KeyMapping keys() {
        return keys;
    }

    /** The target's fields whose values may depend on a test of the record mode. */
    public Set<Name> setByRecordMode() {
        return facts.setByRecordMode();
    }

    private Set<Name> summedFields() {
        return IntStream.range(0, target.fields().size())
                .filter(slot -> plan.updates().get(slot) == FieldUpdate.SUM)
                .mapToObj(slot -> target.fields().get(slot).name())
                .collect(Collectors.toCollection(HashSet::new));
    }
}
