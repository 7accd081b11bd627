use std::process::{Child, Command, Stdio};

use russh::keys::agent::AgentIdentity;
use russh::keys::signature::Signer as _;
use russh::keys::ssh_encoding::Encode;
use russh::keys::ssh_key::public::{KeyData, SkEd25519};
use russh::keys::ssh_key::sha2::{Digest, Sha256};
use russh::keys::{HashAlg, PrivateKey, PublicKey};

use crate::support::*;

fn succeed(command: &mut Command) -> String {
    stdout(command.output().unwrap())
}

/// Takes a client through the welcome screen to a bot's board, and out again.
fn play_through(client: &Command) {
    let mut terminal = Terminal::open("client", client);
    terminal
        .see("Welcome")
        .press(ENTER)
        .see("Quick match")
        .press("b1")
        .see("Your word")
        .press("ab")
        .see("AB█");
    terminal.press(&ctrl('c')).see("Thanks for playing");
    assert!(terminal.exit().success() && terminal.is_restored());
}

fn algorithms(server: &Server) -> String {
    let sql = "SELECT group_concat(algorithm, ' ' ORDER BY player) FROM keys";
    server.database().query_row(sql, [], |row| row.get(0)).unwrap()
}

struct Background(Child);

impl Drop for Background {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[test]
fn openssh_gets_in_with_each_kind_of_key_and_with_none() {
    let server = Server::start();
    for kind in ["ed25519", "ecdsa", "rsa"] {
        play_through(server.bare_ssh(kind).arg("-i").arg(server.key(kind, kind)).arg("127.0.0.1"));
    }
    play_through(server.bare_ssh("keyless").arg("127.0.0.1"));
    assert_eq!(algorithms(&server), "ssh-ed25519 ecdsa-sha2-nistp256 ssh-rsa");
}

#[test]
fn a_certificate_stands_for_its_key_and_not_for_the_name_it_claims() {
    let server = Server::start();
    drop((server.newcomer("ann", ""), server.newcomer("bob", "")));
    let mut sign = Command::new("ssh-keygen");
    succeed(
        sign.arg("-s")
            .arg(server.key("ca", "ed25519"))
            .args(["-I", "ann", "-n", "ann"])
            .arg(server.path("bob.key.pub")),
    );
    let mut ssh = server.bare_ssh("ann");
    ssh.arg("-i").arg(server.path("bob.key")).args([
        "-o",
        "PubkeyAcceptedAlgorithms=ssh-ed25519-cert-v01@openssh.com",
        "127.0.0.1",
    ]);
    Terminal::open("bob", &ssh).see("Lobby").see("bob");
}

#[test]
fn an_agent_with_many_keys_gets_in_with_its_first() {
    let server = Server::start();
    let socket = server.path("agent");
    let _agent = Background(
        Command::new("ssh-agent")
            .args(["-D", "-a"])
            .arg(&socket)
            .stdout(Stdio::null())
            .spawn()
            .unwrap(),
    );
    eventually("the agent", || socket.exists().then_some(()));
    let keys = (0..20).map(|number| server.key(&format!("key{number}"), "ed25519"));
    succeed(Command::new("ssh-add").env("SSH_AUTH_SOCK", &socket).args(keys));
    play_through(server.bare_ssh("ann").env("SSH_AUTH_SOCK", &socket).arg("127.0.0.1"));
    server.terminal("key0", "").see("Esc menu").see("ann");
}

#[test]
fn one_control_master_carries_a_game_and_more_commands_than_it_has_channels() {
    let server = Server::with_config("limits.handshakes = '1/1h'");
    let shared = || {
        let mut ssh = server.ssh("ann");
        ssh.arg("-S").arg(server.path("control"));
        ssh
    };
    let _master = Background(shared().args(["-M", "-N", "127.0.0.1"]).spawn().unwrap());
    eventually("the master", || server.path("control").exists().then_some(()));
    play_through(shared().arg("127.0.0.1"));
    for _ in 0..10 {
        assert!(succeed(shared().args(["127.0.0.1", "player ann"])).starts_with("ann"));
    }
}

#[test]
#[ignore = "needs PuTTY's plink and puttygen"]
fn putty_gets_in_with_a_key_and_with_none() {
    let server = Server::start();
    let key = server.path("putty.ppk");
    succeed(Command::new("puttygen").arg(server.key("putty", "ed25519")).arg("-o").arg(&key));
    for (user, key_options) in
        [("putty", vec!["-i", key.to_str().unwrap()]), ("keyless", Vec::new())]
    {
        let mut plink = Command::new("plink");
        plink.env("HOME", server.path("")).env("PATH", std::env::var_os("PATH").unwrap());
        plink.args([
            "-t",
            "-no-antispoof",
            "-hostkey",
            &server.fingerprint,
            "-P",
            &server.port.to_string(),
            "-l",
            user,
        ]);
        play_through(plink.args(key_options).arg("127.0.0.1"));
    }
    assert_eq!(algorithms(&server), "ssh-ed25519");
}

#[test]
#[ignore = "needs Dropbear's dbclient and dropbearkey"]
fn dropbear_gets_in_with_a_key_and_with_none() {
    let server = Server::start();
    let key = server.path("dropbear.key");
    succeed(Command::new("dropbearkey").args(["-t", "ed25519", "-f"]).arg(&key));
    for (user, key_options) in
        [("dropbear", vec!["-i", key.to_str().unwrap()]), ("keyless", Vec::new())]
    {
        let mut dbclient = Command::new("dbclient");
        dbclient
            .env("HOME", server.path(""))
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("TERM", "xterm");
        play_through(
            dbclient
                .args(["-y", "-y", "-p", &server.port.to_string(), "-l", user])
                .args(key_options)
                .arg("127.0.0.1"),
        );
    }
    assert_eq!(algorithms(&server), "ssh-ed25519");
}

#[test]
fn costly_key_exchanges_are_not_offered_and_old_curves_are() {
    let server = Server::start();
    let with = |option| {
        server.bare_ssh("ann").args(["-v", "-o", option, "127.0.0.1", "help"]).output().unwrap()
    };
    assert!(
        complaint(with("KexAlgorithms=diffie-hellman-group18-sha512"))
            .contains("no matching key exchange")
    );
    assert!(
        with("KexAlgorithms=ecdh-sha2-nistp256").status.success()
            && with("Ciphers=aes128-ctr").status.success()
    );
}

/// Signs with `key` whichever key it is asked to, as a security key does if `touch` is set.
struct Token {
    key: PrivateKey,
    touch: bool,
}

impl russh::Signer for Token {
    type Error = russh::AgentAuthError;

    async fn auth_sign(
        &mut self,
        claimed: &AgentIdentity,
        _: Option<HashAlg>,
        mut request: Vec<u8>,
    ) -> Result<Vec<u8>, Self::Error> {
        // The user-presence flag and a counter, as in OpenSSH's PROTOCOL.u2f.
        let trailer: &[u8] = if self.touch { &[1, 0, 0, 0, 7] } else { &[] };
        let wrapped =
            [&Sha256::digest("ssh:")[..], trailer, &Sha256::digest(&request)[..]].concat();
        let signature = self.key.try_sign(if self.touch { &wrapped } else { &request }).unwrap();
        let mut blob = Vec::new();
        claimed.public_key().algorithm().as_str().encode(&mut blob).unwrap();
        signature.as_bytes().encode(&mut blob).unwrap();
        [&blob, trailer].concat().encode(&mut request).unwrap();
        Ok(request)
    }
}

#[tokio::test]
async fn a_security_key_is_accepted() {
    let (server, key) = (Server::start(), raw::new_key());
    let public = PublicKey::from(KeyData::SkEd25519(SkEd25519::new(
        *key.public_key().key_data().ed25519().unwrap(),
        "ssh:",
    )));
    let mut connection = raw::connect(&server).await;
    assert!(
        connection
            .authenticate_publickey_with("ann", public, None, &mut Token { key, touch: true })
            .await
            .unwrap()
            .success()
    );
    let mut channel = raw::open_terminal(&connection, 80, 24).await;
    channel.data(&b"\r"[..]).await.unwrap();
    raw::read_until(&mut channel, "Quick").await;
    assert_eq!(algorithms(&server), "sk-ssh-ed25519@openssh.com");
}

#[tokio::test]
async fn offering_anothers_public_key_opens_nothing() {
    let server = Server::start();
    drop(server.newcomer("ann", ""));
    let anns = PublicKey::read_openssh_file(server.path("ann.key.pub")).unwrap();
    let (mut connection, mut forger) =
        (raw::connect(&server).await, Token { key: raw::new_key(), touch: false });
    assert!(
        !connection
            .authenticate_publickey_with("ann", anns, None, &mut forger)
            .await
            .unwrap()
            .success()
    );
    connection.authenticate_keyboard_interactive_start("ann", None).await.unwrap();
    raw::read_until(&mut raw::open_terminal(&connection, 80, 24).await, "guest").await;
}

#[test]
fn colours_are_the_clients_choice_and_not_the_servers() {
    let server = Server::start();
    let coloured = |options: &[&str]| {
        let mut terminal = Terminal::open("ann", server.ssh("ann").args(options).arg("127.0.0.1"));
        text(&terminal.see("Welcome").see("quit").display().bytes).contains("48;5;")
    };
    assert!(coloured(&[]) && !coloured(&["-o", "SetEnv=NO_COLOR=1"]));
}

#[test]
fn a_client_that_asks_for_compression_gets_in_without_it() {
    let server = Server::start();
    let output = server.bare_ssh("ann").args(["-v", "-C", "127.0.0.1", "help"]).output().unwrap();
    assert!(output.status.success() && text(&output.stderr).contains("compression: none"));
}
