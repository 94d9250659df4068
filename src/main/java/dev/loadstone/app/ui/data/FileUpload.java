package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.server.streams.UploadEvent;
import com.vaadin.flow.server.streams.UploadHandler;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Failure;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.data.source.staging.StagedFile;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.StagedFiles;

/** Streams dropped files into a source's staging, and says how each one fared. */
final class FileUpload extends Div {
    private final Div outcomes = Layouts.stack();
    private volatile boolean force;

    FileUpload(SourceDefinition source, StagedFiles files, Runnable onStaged) {
        UploadHandler handler = event -> stage(event, source.name(), files, onStaged);
        Upload upload = new Upload(handler);
        upload.setUploadButton(new Button("Upload files"));
        upload.setDropLabel(new Span("or drop CSV or Excel files here. A file is staged whole or not at all."));
        upload.addAllFinishedListener(finished -> upload.clearFileList());
        outcomes.setVisible(false);
        addClassName("stack");
        Checkbox forced = new Checkbox(
                "Force: stage a file even if an earlier one had the same rows", ticked -> force = ticked.getValue());
        upload.addAllFinishedListener(finished -> forced.clear());
        add(upload, forced, outcomes);
    }

    /** Runs on the upload's own thread, without the session's lock. */
    private void stage(UploadEvent event, Name source, StagedFiles files, Runnable onStaged) {
        String name = event.getFileName();
        try {
            StagedFile staged = files.stage(source, name, event.getInputStream(), force);
            Background.access(event.getUI(), () -> {
                Notices.success("Staged " + Formats.count(staged.rows(), "row") + " from " + name + ".");
                onStaged.run();
            });
        } catch (RuntimeException thrown) {
            String reason = Failure.of(thrown).message();
            Background.access(event.getUI(), () -> showRefusal(name + " was not staged. " + reason));
        }
    }

    /** It stays until it is dismissed, as the user needs it while mending the file. */
    private void showRefusal(String text) {
        Callout refusal = new Callout(Tone.NEGATIVE, text);
        refusal.add(Buttons.icon(VaadinIcon.CLOSE_SMALL, "Dismiss", () -> {
            outcomes.remove(refusal);
            outcomes.setVisible(outcomes.getComponentCount() > 0);
        }));
        outcomes.addComponentAsFirst(refusal);
        outcomes.setVisible(true);
    }
}
