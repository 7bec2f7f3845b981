//! Why a file could not be found, read or written.

use std::io::{self, ErrorKind};

use crate::diagnostic::messages;

messages! {
    pub(super) enum DiskFault {
        NoFile { file: String },
        NoGame { reference: String },
        EmptyName,
        CannotRead { file: String, cause: FileTrouble },
        CannotWrite { file: String, cause: FileTrouble },
        LinkToItself { file: String },
        Outside { file: String },
        NotInTestedFolder { file: String },
        NotARuleFile { file: String },
        BuiltInCannotRead { reference: String },
        BytesInPath,
    }

    pub(super) enum DiskHint {
        CopyOrAllow,
        OnlyRuleFiles,
        AddEnding { reference: String },
        DropTxt { file: String },
        DropEnding { name: String },
        SeeList,
    }

    /// The end of a sentence that names a file. Any `io::Error` converts to it.
    pub(crate) enum FileTrouble {
        NoFolder,
        NoPermission,
        ReadOnly,
        Folder,
        Link,
        Device,
        Exists,
        Busy,
        DiskFull,
        ReadOnlyDisk,
        TooLarge,
        BadName,
        NoMemory,
        NoAnswer,
        /// The system's own words, which cannot be translated.
        Other { text: String },
    }
}

impl From<io::Error> for FileTrouble {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::NoFolder,
            ErrorKind::PermissionDenied => Self::NoPermission,
            ErrorKind::IsADirectory => Self::Folder,
            ErrorKind::AlreadyExists => Self::Exists,
            ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => Self::Busy,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnlyDisk,
            ErrorKind::FileTooLarge => Self::TooLarge,
            ErrorKind::InvalidFilename | ErrorKind::InvalidInput => Self::BadName,
            ErrorKind::OutOfMemory => Self::NoMemory,
            ErrorKind::TimedOut | ErrorKind::StaleNetworkFileHandle => Self::NoAnswer,
            _ => Self::Other {
                text: error
                    .to_string()
                    .split(" (os error")
                    .next()
                    .unwrap_or_default()
                    .to_lowercase(),
            },
        }
    }
}
