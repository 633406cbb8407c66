package org.clasharcade.app;

import android.net.wifi.WifiManager;
import android.os.Bundle;
import android.system.ErrnoException;
import android.system.Os;
import java.io.File;
import org.kivy.android.PythonUtil;
import org.qtproject.qt.android.bindings.QtActivity;

/**
 * Unpacks Python and the app, and leaves all else to Qt. It replaces python-for-android's
 * PythonActivity, which keeps keys, links and the answers of file dialogs from Qt.
 */
public class ArcadeActivity extends QtActivity {
    private WifiManager.MulticastLock multicast;

    @Override
    public void onCreate(Bundle state) {
        // An upgrade empties this folder. The saves lie beside it.
        File app = new File(PythonUtil.getAppRoot(this));
        String bundle = getApplicationInfo().nativeLibraryDir + "/libpybundle";
        PythonUtil.unpackAsset(this, "private", app, true);
        PythonUtil.unpackPyBundle(this, bundle, app, false);
        try {
            describePython(app.getPath());
            describeQt(app + "/_python_bundle/site-packages/PySide6/Qt");
        } catch (ErrnoException error) {
            throw new IllegalStateException(error);
        }
        super.onCreate(state); // This starts Python.
    }

    /** Wi-Fi drops the packets by which nearby devices are found, unless an app asks for them. */
    @Override
    protected void onResume() {
        super.onResume();
        WifiManager wifi = getApplicationContext().getSystemService(WifiManager.class);
        if (wifi != null) {
            multicast = wifi.createMulticastLock("nearby");
            multicast.acquire();
        }
    }

    @Override
    protected void onPause() {
        if (multicast != null) {
            multicast.release();
            multicast = null;
        }
        super.onPause();
    }

    /** What python-for-android's start.c and the interpreter read. */
    private static void describePython(String app) throws ErrnoException {
        for (String name : new String[] {"ANDROID_ARGUMENT", "ANDROID_UNPACK", "PYTHONHOME"}) {
            Os.setenv(name, app, true);
        }
        Os.setenv("ANDROID_ENTRYPOINT", "main.py", true);
        Os.setenv("PYTHONOPTIMIZE", "2", true);
    }

    private static void describeQt(String qt) throws ErrnoException {
        // The QML modules stay in the unpacked wheel, and are not where a C++ app has them.
        Os.setenv("QML_IMPORT_PATH", qt + "/qml", true);
        // For HTTPS Qt loads "ssl" and "crypto" plus this suffix, "_3" by default. Its wheels
        // bring neither, so it shares Python's OpenSSL 3: libssl.so and libcrypto.so.
        Os.setenv("ANDROID_OPENSSL_SUFFIX", ".so", true);
    }
}
