package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.loadstone.app.api.http.Paging;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.advice.Advisor;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Loads")
class AdviceController {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record AdviceReply(
            String code,
            String object,
            String where,
            int line,
            String message,
            String fix,
            @Nullable Double millis) {}

    private final Advisor advisor;

    AdviceController(Advisor advisor) {
        this.advisor = advisor;
    }

    @GetMapping("/api/v1/dtps/{name}/advice")
    @Operation(summary = "List what would make a DTP faster or safer, the costliest first")
    ResponseEntity<List<AdviceReply>> listAdvice(@PathVariable String name, Paging paging) {
        return paging.replyFrom(advisor.forDtp(Name.ofPath(name)).stream()
                .map(advice -> new AdviceReply(
                        Words.of(advice.code()),
                        advice.object().name().id(),
                        advice.where().toString(),
                        advice.line(),
                        advice.message(),
                        advice.fix(),
                        advice.millis()))
                .toList());
    }
}
