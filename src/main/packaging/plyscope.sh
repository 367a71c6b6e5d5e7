#!/bin/sh
# Stands in for jpackage's launcher on Linux, which first asks rpm and dpkg about itself and so starts much later.
bin=$(dirname "$(readlink -f "$0")")
exec "$bin/../lib/runtime/bin/java" --enable-native-access=org.plyscope -m org.plyscope/org.plyscope.cli.Main "$@"
