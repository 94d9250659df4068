package dev.loadstone.app.api;

import dev.loadstone.abap.CodeText;
import dev.loadstone.abap.migration.Assessment;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.service.load.Snippets;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/abap")
@Tag(name = "ABAP")
class AbapController {
    record SnippetOutput(String output) {}

    record RoutineProblem(int line, int column, String kind, String message, String code) {}

    record RoutineNeed(String kind, String name) {}

    record RoutineCheck(String verdict, List<RoutineProblem> problems, List<RoutineNeed> needs) {}

    private final Snippets snippets;

    AbapController(Snippets snippets) {
        this.snippets = snippets;
    }

    @PostMapping("/run")
    @RequiresModeler
    @Operation(summary = "Run a snippet, which may read the stores, and return what it writes")
    SnippetOutput runSnippet(InputStream code) throws IOException {
        return new SnippetOutput(snippets.run(CodeText.read(code)));
    }

    @PostMapping("/check")
    @RequiresModeler
    @Operation(summary = "Check a pasted routine of any kind, without the model")
    RoutineCheck checkRoutine(InputStream code) throws IOException {
        Assessment assessment = snippets.check(CodeText.read(code));
        return new RoutineCheck(
                Words.of(assessment.verdict()),
                assessment.problems().stream()
                        .map(problem -> new RoutineProblem(
                                problem.at().line(),
                                problem.at().column(),
                                problem.kind().word(),
                                problem.message(),
                                Words.of(problem.kind().code())))
                        .toList(),
                assessment.needs().stream()
                        .map(need -> new RoutineNeed(Words.of(need.kind()), need.name()))
                        .toList());
    }
}
