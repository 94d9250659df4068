package dev.loadstone.app.ui;

import com.vaadin.flow.server.StaticFileHandler;
import com.vaadin.flow.server.StaticFileHandlerFactory;
import com.vaadin.flow.server.StaticFileServer;
import com.vaadin.flow.server.VaadinService;
import org.springframework.stereotype.Component;

/** Our scripts and styles keep their names from release to release, so a browser must ask whether they have changed. */
@Component
class AssetCaching implements StaticFileHandlerFactory {
    @Override
    public StaticFileHandler createHandler(VaadinService service) {
        return new StaticFileServer(service) {
            @Override
            protected int getCacheTime(String path) {
                return path.startsWith("/assets/") ? 0 : super.getCacheTime(path);
            }
        };
    }
}
