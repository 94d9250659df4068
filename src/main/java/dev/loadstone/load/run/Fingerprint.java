package dev.loadstone.load.run;

import dev.loadstone.load.errors.ErrorEntry;
import dev.loadstone.load.replay.RequestCuts;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.monitor.Json;
import dev.loadstone.source.ExtractionRequest;
import dev.loadstone.store.StoreRelation;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.util.DigestUtils;

/** A digest of all that decides a request's packages. It is stored, so it is made from JSON and the model's YAML. */
final class Fingerprint {
    private Fingerprint() {}

    /** The files are the extraction's own fingerprint. */
    static String of(Run run, ExtractionRequest wanted, boolean cutByTargetKey, String files, List<ErrorEntry> stack)
            throws SQLException {
        PreparedLoad load = run.load();
        Model model = load.model();
        Map<String, Long> storeVersions = new TreeMap<>();
        for (Name store : load.stores()) {
            storeVersions.put(
                    store.id(), StoreRelation.of(model, model.store(store)).version(run.coordinator()));
        }
        String circumstances = Json.write(List.of(
                files,
                cutByTargetKey,
                load.versionsByLabel(),
                storeVersions,
                run.startedAt().toLocalDate().toEpochDay(),
                RequestCuts.yamlOf(load.dtp(), wanted),
                stack.stream().map(entry -> List.of(entry.id(), entry.row())).toList()));
        return DigestUtils.md5DigestAsHex(circumstances.getBytes(StandardCharsets.UTF_8));
    }
}
