package dev.loadstone.service.rename;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelRename;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Says what a rename changes for those outside the model, and what it leaves although they might expect a change. */
record RenameNotices(ModelRename change, Optional<Rename> makingWay) {

    List<String> all(Connection connection) throws SQLException {
        Rename rename = change.rename();
        List<String> notices = new ArrayList<>();
        if (!change.changed().isEmpty()) {
            notices.addAll(rename.isOfField() ? ofField(rename) : ofObject(rename));
            notices.add("Scripts, links and exported YAML files that name " + rename.from()
                    + " must be changed, or exported again.");
        }
        makingWay
                .filter(aside -> !aside.isOfField())
                .ifPresent(aside -> notices.add("A deleted object had the name " + aside.from()
                        + ". Its history stays, under the name " + aside.to() + "."));
        for (long request : Jdbc.list(connection, """
                SELECT id FROM loadstone.request WHERE status IN ('RED', 'CANCELLED') AND holds_packages
                  AND fingerprint IS NOT NULL AND jsonb_exists_any(versions, ?) ORDER BY id""", row -> row.getLong(1), (Object)
                change.changed().stream().map(old -> old.id().label()).toArray(String[]::new))) {
            notices.add("Request " + request + " can still be resumed. It will then make all its packages again.");
        }
        return notices;
    }

    private List<String> ofField(Rename rename) {
        Model before = change.before().model();
        List<String> notices = new ArrayList<>();
        for (Name owner : rename.owners()) {
            before.findStore(owner)
                    .ifPresent(store -> notices.add(
                            "In the view bw.%s, the column %s becomes %s. Reports that name it must be changed; views on top of it go on working."
                                    .formatted(
                                            owner.inReports(),
                                            rename.from().inReports(),
                                            rename.to().inReports())));
            change.after()
                    .findSource(owner)
                    .filter(source -> source.columns().containsKey(rename.to()))
                    .ifPresent(source -> notices.add(
                            "The field goes on reading the column %s. If the column gets the new name too, remove its entry under the source's columns."
                                    .formatted(source.columnOf(rename.to()))));
        }
        if (rename.owners().size() > 1) {
            notices.add("A union has one field for all its members, so it is renamed in each that has it.");
        }
        notices.add("The API's rows and selections have " + rename.to().id() + " in the place of "
                + rename.from().id() + ".");
        return notices;
    }

    private List<String> ofObject(Rename rename) {
        Model before = change.before().model();
        List<String> notices = new ArrayList<>();
        if (rename.kind() == ObjectKind.STORE) {
            notices.add(
                    "The view bw.%s becomes bw.%s. Reports that name it must be changed; its grants and the views on top of it stay."
                            .formatted(rename.from().inReports(), rename.to().inReports()));
            before.all(StoreDefinition.class).stream()
                    .filter(union -> union.members().contains(rename.from()))
                    .forEach(union -> notices.add("In the union %s, INFOPROV has %s in the place of %s."
                            .formatted(
                                    union.name(),
                                    rename.to().id(),
                                    rename.from().id())));
        }
        if (rename.kind() == ObjectKind.SOURCE) {
            before.source(rename.from())
                    .inbox()
                    .ifPresent(folder -> notices.add("The inbox stays the folder " + folder + "."));
        }
        return notices;
    }
}
