package dev.loadstone.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.BrowserTest;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseCalls;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class NamespaceIT extends BrowserTest implements WarehouseCalls {
    private final String prefix = unique("");

    @Override
    public TestApi admin() {
        return api(Role.ADMIN);
    }

    @Override
    public String own(String text) {
        return text.replace("$", prefix);
    }

    @Test
    void everyLinkToAnObjectInANamespaceLeadsToItsPage() {
        model(
                "{kind: source, name: /CPMB/$IN, file: {}, fields: {/CPMB/ACCOUNT: char(4), /X/N: int}}",
                "{kind: store, name: /CPMB/$S, type: standard, key: [/CPMB/ACCOUNT],"
                        + " fields: {/CPMB/ACCOUNT: char(4), /X/N: int}}",
                "{kind: transformation, name: /CPMB/$T, source: /CPMB/$IN, target: /CPMB/$S,"
                        + " rules: {/X/N: {formula: 10 / /X/N}}}",
                "{kind: dtp, name: /CPMB/$D, transformation: /CPMB/$T, errors: {handling: stack}}",
                "{kind: chain, name: /CPMB/$C, loads: [/CPMB/$D]}");
        stage("~CPMB~$IN", "/CPMB/ACCOUNT,/X/N", "A1,5", "A2,0");
        long request = post("/chains/~CPMB~$C/runs?wait=true", "{}")
                .expect(200)
                .json()
                .at("/steps/0/request")
                .asLong();
        signInAs(Role.ADMIN);

        Deque<String> open = new ArrayDeque<>(List.of("requests/" + request, "chains", "sources", "design"));
        List.of("stores/~CPMB~$S", "design/transformation/~CPMB~$T", "simulate/~CPMB~$D", "tuning/~CPMB~$D")
                .forEach(path -> open.add(own(path)));
        Set<String> seen = new LinkedHashSet<>(open);
        while (!open.isEmpty()) {
            String path = open.pop();
            open(path);
            assertThat(page().locator("body").innerText())
                    .as(path)
                    .doesNotContain("Not found", "This page cannot be shown", "~CPMB~");
            for (Object link :
                    (List<?>) page().locator("a[href]").evaluateAll("all => all.map(a => a.getAttribute('href'))")) {
                String target = link.toString();
                if (target.contains(prefix) && !target.startsWith("VAADIN") && seen.add(target)) {
                    open.add(target);
                }
            }
        }

        assertThat(seen).contains(own("errors/~CPMB~$D"));
    }
}
