/** The jar with its libraries, as the application links it into its own Java. */
open module org.plyscope {
    requires java.desktop;
    requires java.management;
    requires java.scripting;
    requires java.sql;
    requires jdk.accessibility;
    requires jdk.charsets;
    requires jdk.unsupported;

    exports org.plyscope.cli;

    uses com.formdev.flatlaf.FlatDefaultsAddon;
    uses org.apache.commons.logging.LogFactory;
    uses org.plyscope.platform.Platform;

    provides org.plyscope.platform.Platform with
            org.plyscope.jvm.JvmPlatform;
}
