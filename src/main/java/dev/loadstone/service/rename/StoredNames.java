package dev.loadstone.service.rename;

import static dev.loadstone.model.definition.ObjectKind.CHAIN;
import static dev.loadstone.model.definition.ObjectKind.DTP;
import static dev.loadstone.model.definition.ObjectKind.STORE;
import static dev.loadstone.service.rename.TextColumn.ofRequest;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.rename.MemberNames;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.replay.KeptPackages;
import dev.loadstone.service.rename.TextColumn.Form;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/**
 * Every column of the schema {@code loadstone} that holds a name, outside the catalog. Messages and the audit trail stay
 * as they were written. A test fails for a new column until it is listed here, or known to hold no name.
 */
record StoredNames(Rename rename, Model before) {

    /** STORE stands for sources too. A foreign key to {@code store} follows by itself. */
    static final List<NameColumn> NAMES = List.of(
            NameColumn.of(STORE, "store", "name"),
            NameColumn.ofArrays(STORE, "store", "members"),
            NameColumn.of(STORE, "staged_file", "source"),
            NameColumn.of(STORE, "staged_content", "source"),
            NameColumn.of(STORE, "inbox_file", "source"),
            NameColumn.of(STORE, "delta_item", "origin"),
            NameColumn.of(STORE, "delta_step", "origin"),
            NameColumn.of(STORE, "delta_ahead", "origin"),
            NameColumn.of(STORE, "request", "source"),
            NameColumn.of(STORE, "request", "target"),
            NameColumn.of(STORE, "request_read", "origin"),
            NameColumn.of(STORE, "looked_up_store", "store"),
            NameColumn.of(STORE, "contributing_request", "origin"),
            NameColumn.of(DTP, "delta_item", "dtp"),
            NameColumn.of(DTP, "delta_step", "dtp"),
            NameColumn.of(DTP, "delta_ahead", "dtp"),
            NameColumn.of(DTP, "request", "dtp"),
            NameColumn.of(DTP, "request_lookup", "dtp"),
            NameColumn.of(DTP, "error_row", "dtp"),
            NameColumn.of(DTP, "overtaking_keys", "dtp"),
            NameColumn.of(DTP, "contributing_request", "dtp"),
            NameColumn.of(DTP, "chain_step", "dtp"),
            NameColumn.ofArrays(DTP, "chain_step", "waits_for"),
            NameColumn.of(DTP, "chain_step_failure", "dtp"),
            NameColumn.of(CHAIN, "chain_run", "chain"),
            NameColumn.of(CHAIN, "chain_run", "deleted_chain"),
            NameColumn.of(CHAIN, "missed_deadline", "chain"),
            NameColumn.of(CHAIN, "scheduled_task", "task_instance").where("task_name <> 'retention'"));

    List<TextColumn> texts() {
        StoredTexts text = new StoredTexts(rename, before);
        String own = ofRequest("t.request");
        String ofSource = "SELECT '', t.source, ''";
        String ofStep = "SELECT dtp, origin, '' FROM loadstone.delta_step WHERE id = t.step_id";
        String ofErrorRow = ofRequest("(SELECT request FROM loadstone.error_row WHERE id = t.error_row)");
        String none = "SELECT '', '', ''";
        return List.of(
                new TextColumn("request", "versions", Form.JSONB, none, text::versions),
                new TextColumn("request", "totals", Form.JSONB, "SELECT t.dtp, t.source, t.target", text::figures),
                new TextColumn("request_package", "figures", Form.JSONB, own, text::figures),
                new TextColumn("request_lookup", "name", Form.TEXT, own, text::read),
                new TextColumn("request_lookup", "store", Form.TEXT, none, text::stores),
                new TextColumn("request_message", "place", Form.TEXT, own, text::place),
                new TextColumn("request_cut", "dtp", Form.TEXT, own, text::definition),
                new TextColumn("error_row", "place", Form.TEXT, own, text::place),
                new TextColumn("error_row", "content", Form.JSON, own, text::stackedRow),
                new TextColumn("error_correction", "field", Form.TEXT, ofErrorRow, text::stackedField),
                new TextColumn("staged_file", "field_names", Form.NAMES, ofSource, text::sourceFields),
                new TextColumn("staged_content", "field_names", Form.NAMES, ofSource, text::sourceFields),
                new TextColumn("negating_request", "fields", Form.NAMES, own, text::targetFields),
                new TextColumn("contributing_request", "source_key", Form.TEXT, "SELECT '', t.origin, ''", text::key),
                new TextColumn("delta_mark", "filter", Form.TEXT, ofStep, text::definition),
                new TextColumn("delta_mark", "source_table", Form.TEXT, none, text::table),
                new TextColumn("delta_ahead", "store", Form.TEXT, none, text::definition),
                new TextColumn("deletion", "selection", Form.TEXT, "SELECT '', '', t.store", text::selection),
                new TextColumn("alert", "path", Form.TEXT, none, text::path));
    }

    /** The names within texts first, while the rows still tell under the old names whose they are. */
    void apply(Connection connection) throws SQLException {
        for (TextColumn column : texts()) {
            column.rename(connection, rename.from());
        }
        renameInKeptPackages(connection);
        for (NameColumn column : NAMES) {
            column.rename(connection, rename);
        }
    }

    private void renameInKeptPackages(Connection connection) throws SQLException {
        MemberNames members = new MemberNames(rename, before);
        for (Map.Entry<Long, Name> kept : Jdbc.list(
                connection,
                "SELECT id, source FROM loadstone.kept_package JOIN loadstone.request r ON r.id = kept_package.request",
                row -> Map.entry(row.getLong(1), Name.ofId(row.getString(2))))) {
            Name source = kept.getValue();
            if (rename.owners().contains(source) || members.changeIn(source)) {
                KeptPackages.rewrite(connection, kept.getKey(), row -> StoredTexts.row(rename, source, row));
            }
        }
    }
}
