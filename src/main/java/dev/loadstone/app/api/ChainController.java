package dev.loadstone.app.api;

import dev.loadstone.app.api.http.Paging;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.chain.ChainMonitor;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.Chains;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Chains")
class ChainController {
    private final Chains chains;
    private final ChainMonitor monitor;

    ChainController(Chains chains, ChainMonitor monitor) {
        this.chains = chains;
        this.monitor = monitor;
    }

    @GetMapping("/chains")
    @Operation(summary = "List the chains, and say of each whether its data is ready")
    ResponseEntity<List<ChainReply>> listChains(Paging paging) {
        return paging.replyFrom(monitor.readiness().stream().map(ChainReply::of).toList());
    }

    @GetMapping("/chains/{name}")
    @Operation(summary = "Say whether a chain's data is ready, and if not, why")
    ChainReply showChain(@PathVariable String name) {
        return ChainReply.of(monitor.readiness(Name.ofPath(name)));
    }

    @PostMapping("/chains/{name}/runs")
    @Operation(summary = "Start a chain: 202 at once or, with wait, 200 when it has ended")
    @ApiResponse(responseCode = "200", description = "Ended", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "202", description = "Started", useReturnTypeSchema = true)
    ResponseEntity<RunReply> startRun(@PathVariable String name, @RequestParam(defaultValue = "false") boolean wait) {
        ChainRun run = chains.start(Name.ofPath(name));
        return ResponseEntity.status(wait ? HttpStatus.OK : HttpStatus.ACCEPTED)
                .header(HttpHeaders.LOCATION, "/api/v1/runs/" + run.id())
                .body(RunReply.of(wait ? chains.awaitEnd(run.id()) : run));
    }

    @GetMapping("/chains/{name}/runs")
    @Operation(summary = "List a chain's runs, the newest first")
    ResponseEntity<List<RunReply>> listRuns(@PathVariable String name, Paging paging) {
        Name chain = monitor.readiness(Name.ofPath(name)).chain().name();
        return paging.reply((offset, limit) ->
                monitor.runs(chain, offset, limit).stream().map(RunReply::of).toList());
    }

    @GetMapping("/runs/{id}")
    @Operation(summary = "Show a run of a chain with its steps")
    RunReply showRun(@PathVariable long id) {
        return RunReply.of(monitor.run(id));
    }

    @PostMapping("/runs/{id}/restart")
    @Operation(summary = "Run the steps of a red or cancelled run that are not green")
    RunReply restartRun(@PathVariable long id, @RequestParam(defaultValue = "false") boolean wait) {
        ChainRun run = chains.restart(id);
        return RunReply.of(wait ? chains.awaitEnd(id) : run);
    }

    @PostMapping("/runs/{id}/cancel")
    @Operation(summary = "Cancel a run, and answer once it has ended")
    RunReply cancelRun(@PathVariable long id) {
        return RunReply.of(chains.cancel(id));
    }
}
