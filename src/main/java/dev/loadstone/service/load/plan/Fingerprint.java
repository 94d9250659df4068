package dev.loadstone.service.load.plan;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.errors.ErrorEntry;
import dev.loadstone.service.load.replay.RequestCuts;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.request.StoredJson;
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
    static String of(
            RunningRequest run, ExtractionRequest wanted, boolean cutByTargetKey, String files, List<ErrorEntry> stack)
            throws SQLException {
        PreparedLoad load = run.load();
        Model model = load.model();
        Map<String, Long> storeVersions = new TreeMap<>();
        for (Name store : load.stores()) {
            storeVersions.put(
                    store.id(), StoreRelation.of(model, model.store(store)).version(run.coordinator()));
        }
        String circumstances = StoredJson.write(List.of(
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
