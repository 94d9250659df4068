package dev.loadstone.app.ui.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.data.provider.DataProvider;
import com.vaadin.flow.data.provider.Query;
import dev.loadstone.app.ui.ShopScreenTest;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestSummary;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class RequestPickerTest extends ShopScreenTest {
    @Autowired
    private RequestMonitor monitor;

    @SuppressWarnings("unchecked")
    private List<Long> offeredFor(String typed) {
        RequestPicker picker = new RequestPicker("Request", monitor, () -> {});
        return ((DataProvider<RequestSummary, String>) picker.getDataProvider())
                .fetch(new Query<>(0, 50, List.of(), null, typed))
                .map(RequestSummary::id)
                .toList();
    }

    private long load(String dtp) {
        shop.load(dtp);
        return monitor.latest(shop.name(dtp)).orElseThrow().id();
    }

    @Test
    void aRequestIsFoundByItsNumberOrByPartsOfItsDtpsName() {
        shop.stageOrders("A,BOLT,1");
        long orders = load("$LOAD_ORDERS");
        long totals = load("$LOAD_TOTALS");
        String prefix = shop.own("$").toLowerCase(Locale.ROOT);

        assertThat(offeredFor(prefix + "load")).startsWith(totals, orders);
        assertThat(offeredFor("order " + prefix)).containsExactly(orders);
        assertThat(offeredFor("#" + orders)).startsWith(orders).doesNotHaveDuplicates();
        assertThat(offeredFor(prefix + " %")).isEmpty();
    }
}
