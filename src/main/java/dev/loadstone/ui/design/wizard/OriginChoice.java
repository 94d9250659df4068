package dev.loadstone.ui.design.wizard;

import dev.loadstone.ui.parts.Background;
import java.util.function.BiConsumer;
import com.vaadin.flow.component.button.Button;
import dev.loadstone.ui.parts.Choices;
import com.vaadin.flow.component.combobox.ComboBox;
import java.util.function.Consumer;
import com.vaadin.flow.component.html.Div;
import java.io.IOException;
import dev.loadstone.ui.parts.Layouts;
import java.util.List;
import dev.loadstone.model.Name;
import dev.loadstone.ui.parts.Notices;
import dev.loadstone.ui.parts.Panel;
import dev.loadstone.model.Refusal;
import dev.loadstone.catalog.SourceExplorer;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.server.streams.UploadEvent;
import com.vaadin.flow.server.streams.UploadHandler;

/** The first step: drop a file, or pick a table. */
final class OriginChoice extends Div {
    OriginChoice(
            List<Name> connections, SourceExplorer explorer, Background background, Consumer<ChosenFile> onFile, BiConsumer<Name, String> onTable) {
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
                                ? Layouts.muted("There is no connection yet. An admin adds one under Objects, New, Connection.")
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

    private static Div tables(List<Name> connections, SourceExplorer explorer, Background background, BiConsumer<Name, String> onTable) {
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
        table.addValueChangeListener(change -> table.getOptionalValue().ifPresent(name -> onTable.accept(connection.getValue(), name)));
        return Layouts.stack(connection, table);
    }
}
