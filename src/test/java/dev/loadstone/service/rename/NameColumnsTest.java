package dev.loadstone.service.rename;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import dev.loadstone.testing.ApplicationTest;
import dev.loadstone.testing.TestDatabase;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A migration that adds a column of text must say whether a rename has to follow into it. */
class NameColumnsTest extends ApplicationTest {

    /** They tell what was said or written at the time. */
    static final List<String> AS_WRITTEN = words("""
            alert.subject alert.detail audit_entry.object audit_entry.detail chain_step.reason error_row.message
            chain_step_failure.reason
            request_message.text model_version.document model_former_draft.document
            model_rename.owners model_rename.old_name model_rename.new_name
            """);

    /** By the catalog, by a foreign key, or apart since it is packed. */
    private static final List<String> RENAMED_ELSEWHERE = words("""
            model_version.name model_draft.name model_draft.document model_former_draft.name connection_password.name
            publication.store store_write.store unchecked_alpha_keys.store deletion.store
            """);

    private static final List<String> WITHOUT_NAMES = words("""
            account.name account.password_hash account.role alert.failure alert.kind alert_destination.address
            alert_destination.channel alert_destination.kinds alert_destination.name api_token.label api_token.owner
            api_token.secret_hash audit_entry.action audit_entry.actor chain_run.pauses chain_run.started_by
            chain_run.status chain_step.status chain_step_failure.status deletion.deleted_by deletion.undone_by
            delta_ahead.part delta_horizon.open_transactions delta_horizon.value delta_mark.delta_column
            delta_mark.key_columns delta_mark.ledger_key delta_mark.ledger_version delta_mark.lowest_value
            delta_mark.row_columns error_correction.corrected_by error_correction.new_text error_correction.old_text
            error_event.actor error_event.kind error_row.discarded_by inbox_file.digest inbox_file.name
            mail_server.encryption mail_server.host mail_server.login mail_server.sender model_draft.kind
            model_draft.saved_by model_former_draft.ended_by model_former_draft.ending model_former_draft.kind
            model_former_draft.saved_by model_rename.kind model_rename.renamed_by model_version.activated_by
            model_version.kind overtaking_keys.mode publication.replaced request.changes request.fingerprint
            request.pauses request.rolled_back_by request.settings request.started_by request.status
            request_message.type request_package.status request_package.worker request_read.kind
            scheduled_task.picked_by scheduled_task.task_name staged_content.field_types staged_content.name
            staged_file.column_names staged_file.field_types staged_file.name staged_file.staged_by
            """);

    private static List<String> words(String text) {
        return List.of(text.strip().split("\\s+", -1));
    }

    static List<String> textColumns(TestDatabase database) {
        return database.texts("""
                SELECT table_name || '.' || column_name FROM information_schema.columns
                WHERE table_schema = 'loadstone' AND table_name <> 'flyway_schema_history'
                  AND udt_name IN ('text', '_text', 'varchar', 'json', 'jsonb') ORDER BY 1""");
    }

    @Test
    void everyColumnOfTextIsAccountedFor() {
        Rename any = Rename.ofObject(new ObjectId(ObjectKind.STORE, Name.of("A")), Name.of("B"));
        Stream<String> renamed = Stream.concat(
                StoredNames.NAMES.stream().map(column -> column.table() + "." + column.column()),
                new StoredNames(any, Model.EMPTY)
                        .texts().stream().map(column -> column.table() + "." + column.column()));

        List<String> known = Stream.concat(
                        renamed,
                        Stream.of(AS_WRITTEN, RENAMED_ELSEWHERE, WITHOUT_NAMES).flatMap(List::stream))
                .toList();
        List<String> columns = textColumns(database());

        assertThat(columns.stream().filter(column -> !known.contains(column)))
                .as("columns to list in StoredNames, or here")
                .isEmpty();
        assertThat(known.stream().filter(column -> !columns.contains(column)))
                .as("columns that are gone")
                .isEmpty();
    }

    @Test
    void everyForeignKeyToAStoreFollowsItsName() {
        assertThat(database().texts("""
                        SELECT conname FROM pg_constraint
                        WHERE confrelid = 'loadstone.store'::regclass AND confupdtype <> 'c'""")).isEmpty();
    }
}
