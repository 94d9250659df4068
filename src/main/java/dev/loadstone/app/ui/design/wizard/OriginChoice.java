package dev.loadstone.app.ui.design.wizard;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.server.streams.UploadEvent;
import com.vaadin.flow.server.streams.UploadHandler;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Choices;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.SourceExplorer;
import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The first step: drop a file, or pick a table. */
final class OriginChoice extends Div {
    OriginChoice(
            List<Name> connections,
            SourceExplorer explorer,
            Background background,
            Consumer<ChosenFile> onFile,
            BiConsumer<Name, String> onTable) {
        Upload upload = new Upload((UploadHandler) event -> receive(event, onFile));
        upload.setMaxFiles(1);
        upload.setUploadButton(new Button("Choose a file"));
        upload.setDropLabel(new Span("or drop it here"));
        addClassName("origin-choice");
        add(
                new Panel("A file", "CSV, text or xlsx, with a header row", Layouts.fill(upload)),
                new Panel(
                        "A table",
                        "or view of another database",
                        connections.isEmpty()
                                ? Layouts.muted(
                                        "There is no connection yet. An admin adds one under Objects, New, Connection.")
                                : tables(connections, explorer, background, onTable)));
    }

    /** Runs on the upload's own thread. */
    private static void receive(UploadEvent event, Consumer<ChosenFile> onFile) throws IOException {
        try {
            ChosenFile file = ChosenFile.receive(event.getFileName(), event.getInputStream());
            if (!Background.access(event.getUI(), () -> onFile.accept(file))) {
                file.delete();
            }
        } catch (Refusal tooLarge) {
            Background.access(event.getUI(), () -> Notices.failure(tooLarge.getMessage()));
        }
    }

    private static Div tables(
            List<Name> connections, SourceExplorer explorer, Background background, BiConsumer<Name, String> onTable) {
        ComboBox<String> table = new ComboBox<>("Table or view");
        table.setEnabled(false);
        ComboBox<Name> connection = Choices.ofNames("Connection", connections, null, chosen -> {
            table.setEnabled(false);
            background.run(
                    () -> explorer.tables(chosen),
                    names -> {
                        table.setItems(names);
                        table.setEnabled(true);
                    },
                    failure -> Notices.failure(failure.message()));
        });
        table.addValueChangeListener(
                change -> table.getOptionalValue().ifPresent(name -> onTable.accept(connection.getValue(), name)));
        return Layouts.stack(connection, table);
    }
}
