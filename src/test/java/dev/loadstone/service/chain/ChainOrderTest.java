package dev.loadstone.service.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.check.Usage;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChainOrderTest {
    private final List<String> documents = new ArrayList<>();

    private void load(String name, String source, String target, String type, String... lookedUp) {
        documents.add("{kind: store, name: %s, type: %s, key: [K], fields: {K: int}}".formatted(target, type));
        documents.add("{kind: dtp, name: %s, transformation: %s}".formatted(name, name));
        documents.add("{kind: transformation, name: %s, source: %s, target: %s, lookups: {%s}}"
                .formatted(
                        name,
                        source,
                        target,
                        Stream.of(lookedUp)
                                .map(store -> store + ": {store: " + store + ", match: {K: K}}")
                                .collect(Collectors.joining(", "))));
    }

    private ChainOrder order(String settings) {
        documents.add("{kind: chain, name: C, " + settings + "}");
        Model model = Model.EMPTY.with(ModelYaml.read(
                String.join("\n---\n", documents.stream().distinct().toList())));
        return new ChainOrder(model, new Usage(List.of()), model.chain(Name.of("C")));
    }

    private static List<String> links(ChainOrder order) {
        return order.sequence().stream()
                .flatMap(load -> order.linksOf(load).stream())
                .map(link -> link.earlier() + ">" + link.load())
                .toList();
    }

    @Test
    void aLoadWaitsForTheWritersOfItsSourceItsLookupsAndAUnionsMembers() {
        load("A", "IN", "SA", "master");
        load("B", "IN", "SB", "standard", "SA");
        load("FREE", "IN", "SF", "cube");
        load("D", "U", "SD", "cube");
        documents.add("{kind: store, name: U, type: union, of: [SB]}");

        ChainOrder order = order("loads: [D, FREE, B, A]");

        assertThat(links(order)).containsExactly("A>B", "B>D");
        assertThat(order.sequence()).isEqualTo(Name.listOf("A", "B", "D", "FREE"));
    }

    @Test
    void loadsThatOverwriteOneStoreKeepTheirListedOrderAndThoseThatAddUpRunTogether() {
        load("A", "IN", "S", "standard");
        load("B", "IN", "S", "standard");
        load("X", "IN", "Q", "cube");
        load("Y", "IN", "Q", "cube");

        assertThat(links(order("loads: [B, A, X, Y]"))).containsExactly("B>A");
    }

    @Test
    void loadsThatReadTheirCommonTargetGoLastAndFormNoCycle() {
        load("A", "IN", "S", "standard", "S");
        load("B", "IN", "S", "standard", "S");
        load("PLAIN", "IN", "S", "standard");

        ChainOrder order = order("loads: [A, B, PLAIN]");

        assertThat(links(order)).containsExactly("PLAIN>A", "A>B");
        assertThat(order.cycle()).isEmpty();
    }

    @Test
    void anExplicitDependencyOverrulesTheList() {
        load("A", "IN", "S", "standard");
        load("B", "IN", "S", "standard");

        assertThat(links(order("loads: [A, B], after: {A: [B]}"))).containsExactly("B>A");
    }

    @Test
    void aCycleIsGivenWithItsReasons() {
        load("A", "IN", "SA", "standard");
        load("B", "SA", "SB", "standard");

        assertThat(order("loads: [A, B], after: {A: [B]}").cycle())
                .extracting(ChainOrder.Link::reason)
                .containsExactly("A is set to wait for B", "B reads SA, which A writes");
    }
}
