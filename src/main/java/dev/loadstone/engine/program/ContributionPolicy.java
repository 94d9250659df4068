package dev.loadstone.engine.program;

import dev.loadstone.data.store.contribution.TakeBackTerms;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Decides whether requests keep what each source key has contributed, and on what terms that is taken back. */
public record ContributionPolicy(ImageLogic logic) {
    /** Whether the DTP's requests keep contributions. */
    public boolean areKeptBy(DtpDefinition dtp) {
        return dtp.mode() == DtpDefinition.Mode.DELTA
                && areNeeded(dtp.filter().keySet())
                && !(dtp.beforeImages() == DtpDefinition.BeforeImages.BW
                        && logic.facts().combinesRows().isPresent());
    }

    /** Whether a delta from the change logs, filtered by these fields, needs to know what each source key contributed. */
    private boolean areNeeded(Set<Name> filtered) {
        if (logic.changeLogs().isEmpty() || logic.passesImagesAsTheyAre()) {
            return false;
        }
        if (logic.addsUp()) {
            return true;
        }
        boolean followsKeyByKey = target().type() == StoreType.MASTER
                || (logic.keys().keepsKeysApart()
                        && logic.keys().isSteady()
                        && logic.keys().sourceKey().containsAll(filtered)
                        && !logic.code().skipsRows());
        return !logic.code().decidesRecordMode() && (keepsExtremes() || !followsKeyByKey);
    }

    private boolean keepsExtremes() {
        return logic.plan().updates().contains(FieldUpdate.MIN)
                || logic.plan().updates().contains(FieldUpdate.MAX);
    }

    /** What publishing a request must know. */
    public TakeBackTerms settlement(Name dtp, ImageTerms terms) {
        if (!terms.keeps() && (logic.modeSlot() < 0 || !logic.addsUp() || terms.acceptsInexact())) {
            return TakeBackTerms.NONE;
        }
        return new TakeBackTerms(
                dtp,
                terms.keeps() ? logic.sourceKeys().signatures() : Map.of(),
                ownFields(),
                terms.knowsAllRows(),
                logic.keys().keepsKeysApart()
                        || (!logic.addsUp() && logic.keys().usesWholeKey()),
                terms.acceptsInexact());
    }

    /** The target's fields that the transformation may write. */
    private Set<Name> ownFields() {
        Set<Name> own = logic.plan().groups().isEmpty()
                ? new HashSet<>(Field.names(target().fields()))
                : logic.plan().groups().stream()
                        .flatMap(List::stream)
                        .filter(rule -> !(rule.derivation() instanceof Rule.NoUpdate))
                        .map(rule -> rule.target().name())
                        .collect(Collectors.toCollection(HashSet::new));
        own.addAll(logic.facts().end().writes());
        return own;
    }

    private StoreDefinition target() {
        return logic.plan().target();
    }
}
