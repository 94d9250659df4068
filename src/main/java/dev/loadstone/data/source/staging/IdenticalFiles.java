package dev.loadstone.data.source.staging;

import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.source.delta.ReadLedger;
import dev.loadstone.data.source.delta.Reading;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.write.HeldRows;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.Repeats;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Refuses a newly staged file whose rows an earlier one had, where a DTP would count them twice. */
public final class IdenticalFiles {
    private IdenticalFiles() {}

    /** After a {@link Refusal} the caller rolls back. */
    public static void check(Connection connection, Model model, StagedFile file) throws SQLException {
        List<StagedContents.Twin> twins = file.rows() == 0 ? List.of() : StagedContents.findTwins(connection, file);
        if (twins.isEmpty()) {
            return;
        }
        for (DtpDefinition dtp : model.all(DtpDefinition.class)) {
            TransformationDefinition transformation = model.transformation(dtp.transformation());
            if (transformation.source().equals(file.source())
                    && Repeats.addsUp(model, transformation)
                    && dtp.repeat() != DtpDefinition.Repeat.ADD
                    && countsTwice(connection, dtp, model.store(transformation.target()), file.source(), twins)) {
                throw new Refusal("The file has the same rows as "
                        + twins.get(twins.size() - 1).name()
                        + ", which is already "
                        + (twins.stream().anyMatch(StagedContents.Twin::isStaged) ? "staged" : "loaded")
                        + ", so " + dtp.name() + " would count them twice in " + transformation.target()
                        + ". If that is meant, upload it with force, or give the DTP repeat: add.");
            }
        }
    }

    private static boolean countsTwice(
            Connection connection,
            DtpDefinition dtp,
            StoreDefinition target,
            Name source,
            List<StagedContents.Twin> twins)
            throws SQLException {
        Set<Long> taken =
                dtp.mode() == DtpDefinition.Mode.DELTA ? DeltaLedger.taken(connection, dtp.name(), source) : Set.of();
        if (twins.stream().anyMatch(twin -> twin.isStaged() && !taken.contains(twin.id()))) {
            return true;
        }
        Set<Long> originals = twins.stream().map(StagedContents.Twin::original).collect(Collectors.toSet());
        Reading again =
                new Reading(source, Reading.Kind.FILES, Set.of(twins.get(0).original()), false);
        List<Long> holders = new ArrayList<>(ReadLedger.readBefore(
                connection, target.name(), new Reading(source, Reading.Kind.FILES, originals, false)));
        if (!holders.isEmpty()
                && Publications.of(connection, target.name()).stream().anyMatch(Publication::isDeletion)) {
            holders.retainAll(ReadLedger.standingFor(connection, new HeldRows(target).requestsIn(connection, "TRUE")));
        }
        for (long request : holders) {
            if (dtp.repeat() != DtpDefinition.Repeat.REPLACE
                    || !ReadLedger.of(connection, request).stream().allMatch(again::covers)) {
                return true;
            }
        }
        return false;
    }
}
