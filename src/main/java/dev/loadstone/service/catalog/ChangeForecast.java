package dev.loadstone.service.catalog;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.store.schema.StoreSchema;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.flow.LostRules;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.yaml.ParsedModel;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.platform.security.RequiresModeler;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Service;

/** Tells, before an activation, what it would do to the rows of filled stores and to the loads into them. */
@Service
@RequiresModeler
public class ChangeForecast {
    private final Catalog catalog;
    private final ConnectionSource database;
    private final ObjectProvider<ModelChangeGate> gates;
    private final List<ConsequenceFinder> finders;

    ChangeForecast(
            Catalog catalog,
            LoadConnections database,
            ObjectProvider<ModelChangeGate> gates,
            List<ConsequenceFinder> finders) {
        this.catalog = catalog;
        this.database = database;
        this.gates = gates;
        this.finders = finders;
    }

    /** Takes definitions that have passed their checks. It runs the kept tests that they affect. */
    public ActivationForecast of(List<? extends Definition> definitions) {
        List<Definition> given = ParsedModel.of(definitions).definitions();
        try {
            return catalog.read(
                    given.stream().map(Definition::name).toList(),
                    before -> new ActivationForecast(
                            consequences(Activator.changeOf(before, given)), List.of(), List.of()));
        } catch (Refusal refusal) {
            return refusal.problems().isEmpty()
                    ? hinderedBy(refusal.getMessage())
                    : ActivationForecast.refused(refusal.problems());
        } catch (Conflict conflict) {
            return hinderedBy(conflict.getMessage());
        }
    }

    private static ActivationForecast hinderedBy(String obstacle) {
        return new ActivationForecast(List.of(), List.of(obstacle), List.of());
    }

    private List<String> consequences(ModelChange change) {
        Model before = change.before();
        Model after = change.after();
        // A transaction of its own, so that no load waits for these locks while the rows are examined.
        database.inTransaction(connection -> {
            for (ModelChangeGate gate : gates.orderedStream().toList()) {
                gate.apply(connection, change);
            }
            StoreSchema.lock(connection, before, after);
            return true;
        });
        List<String> toRows = database.inTransaction(connection -> StoreSchema.preview(connection, before, after));
        return Stream.of(toRows, LostRules.between(before, after), found(before, after))
                .flatMap(List::stream)
                .toList();
    }

    /** What goes with the object besides its own data, such as the rows on a DTP's error stack. Nothing may use it. */
    public List<String> ofDeletion(ObjectId id) {
        Model before = catalog.model();
        return found(before, before.without(id));
    }

    private List<String> found(Model before, Model after) {
        return database.inTransaction(connection -> {
            List<String> sentences = new ArrayList<>();
            for (ConsequenceFinder finder : finders) {
                sentences.addAll(finder.consequences(connection, before, after));
            }
            return sentences;
        });
    }
}
