package dev.loadstone.app.api;

import dev.loadstone.app.api.http.BodyMembers;
import dev.loadstone.app.api.http.ProblemReply;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.service.rename.RenamePreview;
import dev.loadstone.service.rename.RenameRequest;
import dev.loadstone.service.rename.Renames;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/model/{kind}/{name}")
@Tag(name = "Model")
class RenameController {

    /** Without a field, the object itself is renamed. The token is the preview's. */
    record RenameBody(
            @Nullable String field,
            @Nullable String to,
            @Nullable String token) {}

    record RenamedObject(String kind, String name, @Nullable String draftBy, String before, String after) {}

    record RenameReply(List<RenamedObject> changes, List<String> notices, List<ProblemReply> problems, String token) {}

    private final Renames renames;

    RenameController(Renames renames) {
        this.renames = renames;
    }

    @PostMapping("/rename-preview")
    @RequiresModeler
    @Operation(summary = "Show what renaming an object, or one of its fields, would change")
    RenameReply previewRename(@PathVariable String kind, @PathVariable String name, @RequestBody RenameBody body) {
        return reply(renames.preview(request(kind, name, body)));
    }

    @PostMapping("/rename")
    @RequiresModeler
    @Operation(summary = "Rename an object, or one of its fields, as a preview has shown it")
    RenameReply rename(@PathVariable String kind, @PathVariable String name, @RequestBody RenameBody body) {
        return reply(renames.apply(request(kind, name, body), BodyMembers.required(body.token(), "token")));
    }

    private static RenameRequest request(String kind, String name, RenameBody body) {
        return new RenameRequest(
                new ObjectId(Words.parse(ObjectKind.class, kind), Name.ofPath(name)),
                body.field() == null ? null : Name.of(body.field()),
                Name.of(BodyMembers.required(body.to(), "to")));
    }

    private static RenameReply reply(RenamePreview preview) {
        return new RenameReply(
                preview.changes().stream()
                        .map(change -> new RenamedObject(
                                Words.of(change.object().kind()),
                                change.object().name().toString(),
                                change.draftBy(),
                                change.before(),
                                change.after()))
                        .toList(),
                preview.notices(),
                preview.problems().stream().map(ProblemReply::of).toList(),
                preview.token());
    }
}
