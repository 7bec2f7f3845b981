mod foresight;
mod screen;
mod secrecy;
