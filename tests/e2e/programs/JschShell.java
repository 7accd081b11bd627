import com.jcraft.jsch.Channel;
import com.jcraft.jsch.JSch;
import com.jcraft.jsch.Session;

/** A terminal client made of JSch at its defaults: PORT USER, then a password or a key file. */
public class JschShell {
    public static void main(String[] arguments) throws Exception {
        JSch client = new JSch();
        Session session = client.getSession(arguments[1], "127.0.0.1", Integer.parseInt(arguments[0]));
        if (arguments[2].equals("password")) {
            session.setPassword(arguments[3]);
        } else {
            client.addIdentity(arguments[3]);
        }
        session.setConfig("StrictHostKeyChecking", "no");
        session.connect();
        new ProcessBuilder("stty", "raw", "-echo").inheritIO().start().waitFor();
        Channel channel = session.openChannel("shell");
        channel.setInputStream(System.in);
        var output = channel.getInputStream();
        channel.connect();
        byte[] bytes = new byte[65536];
        for (int count; (count = output.read(bytes)) > 0; ) {
            System.out.write(bytes, 0, count);
            System.out.flush();
        }
        session.disconnect();
        System.exit(0);
    }
}
