package dev.loadstone.service.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.loadstone.abap.rename.RenamedModel;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.springframework.stereotype.Service;

/** Earlier definitions in today's names, as if the renames since had met them. For trusted code: it checks no role. */
@Service
public class PastDefinitions {

    private static final int KEPT_MODELS = 200;
    private static final int KEPT_RENAMES = 20;

    private final Catalog catalog;
    private final VersionRepository versions;
    private final RenameLog log;
    private final Cache<List<Object>, Past> ofRequests =
            Caffeine.newBuilder().maximumSize(KEPT_MODELS).build();
    private final Cache<Long, Model> beforeRenames =
            Caffeine.newBuilder().maximumSize(KEPT_RENAMES).build();

    /** With obstacles, the objects' code may not mean what it meant. */
    public record Past(Model model, List<Problem> obstacles) {

        public Model orRefuse() {
            if (!obstacles.isEmpty()) {
                throw new Refusal(
                        "It was written before a rename, and cannot follow it. " + obstacles.getFirst(), obstacles);
            }
            return model;
        }
    }

    PastDefinitions(Catalog catalog, VersionRepository versions, RenameLog log) {
        this.catalog = catalog;
        this.versions = versions;
        this.log = log;
    }

    /** What a request ran with, given its versions by {@link ObjectId#label}. */
    public Past usedBy(Map<String, Integer> used) {
        // A rename makes another active model, and with it another key.
        return ofRequests.get(List.of(used, catalog.model()), key -> {
            List<VersionEntity> found = used.entrySet().stream()
                    .flatMap(entry -> find(ObjectId.ofLabel(entry.getKey()), entry.getValue()).stream())
                    .toList();
            // A rename gives each object that it changes a version, so one between these and the request changed none.
            long last = found.stream().mapToLong(VersionEntity::id).max().orElse(Long.MAX_VALUE);
            return follow(
                    found.stream()
                            .flatMap(version -> version.definition().stream())
                            .toList(),
                    rename -> rename.afterVersion() >= last);
        });
    }

    /** The model has that one object, or none for a deletion. */
    Past of(ObjectId id, HistoryEntry entry) {
        List<Definition> written = entry.content().stream().toList();
        return switch (entry) {
            case Version version -> {
                long row = find(id, version.number())
                        .orElseThrow(() -> new NotFound("version", version.number() + " of the " + id))
                        .id();
                yield follow(written, rename -> rename.afterVersion() >= row);
            }
            // Until it ended, renames rewrote the draft itself.
            case FormerDraft former -> follow(written, rename -> rename.at().isAfter(former.endedAt()));
        };
    }

    private Optional<VersionEntity> find(ObjectId id, int number) {
        return versions.findByKindAndNameAndNumber(id.kind(), id.name().id(), number);
    }

    private Past follow(List<Definition> written, Predicate<PastRename> isLater) {
        List<Definition> definitions = written;
        List<Problem> obstacles = new ArrayList<>();
        for (PastRename rename : log.all().stream().filter(isLater).toList()) {
            RenamedModel renamed = repeat(rename, List.of(), definitions);
            renamed.obstacles().forEach(obstacle -> obstacles.add(obstacle.problem()));
            definitions = definitions.stream().map(renamed::successorOf).toList();
        }
        return new Past(Model.EMPTY.with(definitions), List.copyOf(obstacles));
    }

    /** Does the rename again for the wanted definitions, in the model that it met, with the drafts that they may name. */
    RenamedModel repeat(PastRename rename, List<Definition> drafts, List<Definition> wanted) {
        Model met = beforeRenames.get(rename.afterVersion(), log::modelAt);
        return RenamedModel.of(met.with(drafts).with(wanted), rename.rename(), wanted);
    }
}
