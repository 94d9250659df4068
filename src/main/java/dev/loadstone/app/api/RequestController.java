package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.app.api.http.Paging;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.load.LoadOptions;
import dev.loadstone.service.load.Loads;
import dev.loadstone.service.load.undo.Rollbacks;
import dev.loadstone.service.request.RequestFilter;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Loads")
class RequestController {
    record LoadBody(
            @JsonProperty("package-size") @Nullable Integer packageSize,
            @Nullable Integer workers,
            @Nullable String buffering,
            @Nullable String engine,
            boolean errors,
            @Nullable String partition) {

        LoadOptions options() {
            return new LoadOptions(
                    packageSize,
                    workers,
                    buffering == null ? null : Words.parse(DtpDefinition.Buffering.class, buffering),
                    engine == null ? null : Words.parse(DtpDefinition.Engine.class, engine),
                    errors,
                    partition == null ? null : Name.of(partition));
        }
    }

    record RollbackBody(
            boolean cascade, @JsonProperty("accept-loss") boolean acceptLoss) {}

    private final Loads loads;
    private final Rollbacks rollbacks;
    private final RequestMonitor monitor;

    RequestController(Loads loads, Rollbacks rollbacks, RequestMonitor monitor) {
        this.loads = loads;
        this.rollbacks = rollbacks;
        this.monitor = monitor;
    }

    @PostMapping("/dtps/{name}/loads")
    @RequiresSupport
    @Operation(summary = "Start a load: 202 at once or, with wait, 200 when it has ended")
    @ApiResponse(responseCode = "200", description = "Ended", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "202", description = "Started", useReturnTypeSchema = true)
    ResponseEntity<RequestReply> startLoad(
            @PathVariable String name,
            @RequestParam(defaultValue = "false") boolean wait,
            @RequestBody(required = false) @Nullable LoadBody body) {
        return started(loads.start(Name.ofPath(name), body == null ? LoadOptions.DEFAULT : body.options()), wait);
    }

    @PostMapping("/requests/{id}/run-again")
    @Operation(summary = "Start a load of the same kind and with the same settings as a request")
    @ApiResponse(responseCode = "200", description = "Ended", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "202", description = "Started", useReturnTypeSchema = true)
    ResponseEntity<RequestReply> runRequestAgain(
            @PathVariable long id, @RequestParam(defaultValue = "false") boolean wait) {
        return started(loads.runAgain(id), wait);
    }

    private ResponseEntity<RequestReply> started(RequestSummary request, boolean wait) {
        return ResponseEntity.status(wait ? HttpStatus.OK : HttpStatus.ACCEPTED)
                .header(HttpHeaders.LOCATION, "/api/v1/requests/" + request.id())
                .body(whole(wait ? loads.awaitEnd(request.id()) : request));
    }

    @GetMapping("/requests")
    @Operation(summary = "List requests, the newest first, without their packages and messages")
    ResponseEntity<List<RequestReply>> listRequests(
            @RequestParam(required = false) @Nullable String dtp,
            @RequestParam(required = false) @Nullable String target,
            @RequestParam(required = false) @Nullable String status,
            Paging paging) {
        RequestFilter filter = new RequestFilter(
                dtp == null ? null : Name.of(dtp),
                target == null ? null : Name.of(target),
                status == null ? null : Words.parse(RequestStatus.class, status));
        return paging.reply((offset, limit) -> brief(monitor.requests(filter, offset, limit)));
    }

    @GetMapping("/requests/{id}")
    @Operation(summary = "Show a request; limit and offset page through its packages")
    ResponseEntity<RequestReply> showRequest(@PathVariable long id, Paging paging) {
        RequestSummary request = monitor.request(id);
        return paging.reply(
                (offset, limit) -> monitor.packages(id, offset, limit),
                packages -> RequestReply.of(request, packages, monitor.messages(id)));
    }

    @PostMapping("/requests/{id}/cancel")
    @Operation(summary = "Cancel a request, and answer once it has ended")
    RequestReply cancelRequest(@PathVariable long id) {
        return whole(loads.cancel(id));
    }

    @PostMapping("/requests/{id}/resume")
    @Operation(summary = "Finish a red or cancelled request, or start it over")
    RequestReply resumeRequest(@PathVariable long id, @RequestParam(defaultValue = "false") boolean wait) {
        RequestSummary request = loads.resume(id);
        return whole(wait ? loads.awaitEnd(id) : request);
    }

    @GetMapping("/requests/{id}/rollback")
    @Operation(summary = "List the further requests that a rollback would take back")
    ResponseEntity<List<UndoneReply>> previewRollback(@PathVariable long id, Paging paging) {
        return paging.replyFrom(UndoneReply.of(rollbacks.preview(id).cascade()));
    }

    @GetMapping("/requests/{id}/rollback/lost-files")
    @Operation(summary = "List the deleted files whose rows a rollback would lose for good")
    ResponseEntity<List<String>> previewLoss(@PathVariable long id, Paging paging) {
        return paging.replyFrom(rollbacks.preview(id).lost().files());
    }

    @GetMapping("/requests/{id}/rollback/stack")
    @Operation(summary = "Say what a rollback would do to the rows on error stacks and to their corrections")
    StackEffectReply previewStackEffect(@PathVariable long id) {
        return StackEffectReply.of(rollbacks.preview(id).stack());
    }

    @PostMapping("/requests/{id}/rollback")
    @RequiresSupport
    @Operation(summary = "Undo what the request did to its target, or give a red or cancelled one up")
    RequestReply rollBackRequest(@PathVariable long id, @RequestBody(required = false) @Nullable RollbackBody body) {
        return whole(rollbacks.rollBack(id, body != null && body.cascade(), body != null && body.acceptLoss()));
    }

    private RequestReply whole(RequestSummary request) {
        return RequestReply.of(
                request, monitor.packages(request.id(), 0, Paging.DEFAULT_LIMIT), monitor.messages(request.id()));
    }

    private static List<RequestReply> brief(List<RequestSummary> requests) {
        return requests.stream()
                .map(request -> RequestReply.of(request, List.of(), List.of()))
                .toList();
    }
}
