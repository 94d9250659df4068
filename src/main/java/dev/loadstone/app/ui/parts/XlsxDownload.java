package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.server.streams.DownloadEvent;
import com.vaadin.flow.server.streams.DownloadHandler;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Downloads what a screen shows as a workbook. The sheets are made at the click. */
public class XlsxDownload extends Anchor {
    private static final String MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    private final transient Supplier<List<Sheet>> sheets;

    /** The name is that of the file, without its ending; it must not be a user's text. */
    public XlsxDownload(String name, Supplier<List<Sheet>> sheets) {
        this.sheets = sheets;
        DownloadHandler handler = download -> send(download, name);
        setHref(handler);
        add(VaadinIcon.DOWNLOAD_ALT.create(), new Span("xlsx"));
        setAriaLabel("Download as xlsx");
        addClassName("button");
    }

    public final List<Sheet> sheets() {
        return sheets.get();
    }

    private void send(DownloadEvent download, String name) throws IOException {
        List<Sheet> shown = new ArrayList<>();
        download.getUI().accessSynchronously(() -> shown.addAll(sheets()));
        download.setFileName(name.replace('/', '~') + "-" + LocalDate.now(ZoneId.systemDefault()) + ".xlsx");
        download.setContentType(MEDIA_TYPE);
        Workbooks.write(shown, download.getOutputStream());
    }
}
