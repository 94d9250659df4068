package dev.loadstone.app.cli;

import java.util.ResourceBundle;
import picocli.CommandLine.IVersionProvider;

/** The version of {@code pom.xml}, which the build writes into a resource. */
final class ProductVersion implements IVersionProvider {
    @Override
    public String[] getVersion() {
        ResourceBundle build = ResourceBundle.getBundle(ProductVersion.class.getPackageName() + ".build");
        return new String[] {"Loadstone " + build.getString("version")};
    }
}
